# The pamphlet takes the rest of its wording from runner.yaml.
title: "{{ terms.runner_file }} pamphlet"
purpose: to fold in three
fold: Fold this panel in first, then the cover over it.
