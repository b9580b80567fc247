title: "{{ terms.runner_file }}"
purpose: one for each player
