# Words for a saved game's keys, in the app and the schema. A key that is on a sheet has its label there.
labels:
  save: {title: Title, gm: "{{ terms.gm | cap }}", sessions: Sessions, pack: Pack}
  session: {entry: session, title: Title, date: Date, notes: What happened}
  character: {entry: "{{ terms.character }}", id: Id}
hints:
  save:
    title: What your group calls this story.
    gm: For your own records. It is not printed.
    sessions: The story so far, for your own records. It is not printed.
    pack: The game that this is played with.
  character:
    id: Tells namesakes apart when files are merged.
