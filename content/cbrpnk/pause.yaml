title: Before you play
purpose: a note to read aloud, and the pause cards
heading: Read this aloud
say:  # after the content note of common.yaml
  - Is there anything that you want left out? Tell me now, or quietly later.
  - Anyone may tap a pause card, at any time. We stop, then change or skip that part. You need not say why.
leave_out: What we leave out
hint: Cut out the cards, and lay one at each end of the table.
