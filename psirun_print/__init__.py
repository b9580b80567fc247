"""Print-ready play aids for Psi*Run, CBR+PNK and hacks of them."""
