title: "{{ terms.runner_file }} pamphlet"
