# The two-sided test page. Options such as --backs are typed as they are in any language.

title: Printer test

print:
  heading: Print both sides
  text: >-
    Print these two pages on one sheet at **100%** or **Actual size**, two-sided, exactly as you will print the
    cards. Note which edge you chose in the print dialog, or how you fed the sheet back in.
scale:
  heading: Check the scale
  text: >-
    Lay a ruler along either of these. If the marks do not meet yours, the print dialog is shrinking the page.
    Turn off **Fit to page** and print again.
  metric: mm
  imperial: in
margin:
  heading: Check the margins
  text: >-
    At each edge, find the smallest number whose box has all four sides. If each is 6, your printer needs nothing.
    If not, take the largest and add it to your command: **--margin 12**, if it is 12.
turn:
  heading: Turn the sheet over
  text: Turn it **sideways, like the page of a book**, so that the top edge stays at the top. Read on from there.

edge:
  heading: Read the flip edge
  long: If this came up upright, your printer flips on the **long edge**. Use
  short: If this came up upright, your printer flips on the **short edge**. Use
  then: Now hold the sheet so that step 5 is upright.
offset:
  heading: Read the offset
  text: >-
    Hold the sheet up to a light, **this side towards you and this text upright**. The big cross on the other
    side shows through. Read where its upright line meets scale X, and where its level line meets scale Y.
    Keep each sign.
  result: Write both here, and add this to your command
  example: >-
    Readings of +2 on scale X and −1.5 on scale Y give **--back-offset 2,-1.5**, which moves the backs right and down.
    Printers drift a little from sheet to sheet, so the nearest half millimetre is enough.
