# The facts of Psi*Run, each stated once. Every sheet takes its bands, numbers and names from here.
# docs/packs.md lists our rulings where the book disagrees with itself.

# Wording never types these words, so renaming one here renames it everywhere.
terms:
  game: Psi*Run
  runner: Runner
  runners: "{{ terms.runner | plural }}"
  chaser: Chaser
  chasers: "{{ terms.chaser | plural }}"
  risk: Risk
  risks: "{{ terms.risk | plural }}"
  trail: Trail
  locale: locale
  locales: "{{ terms.locale | plural }}"
  crash: crash
  power: power
  gm: GM
  crossroads: Crossroads
  first_say: first say
  impaired: Impaired
  doubly_impaired: Doubly {{ terms.impaired }}
  risk_sheet: "{{ terms.risk }} Sheet"
  runner_sheet: "{{ terms.runner }} Sheet"
  chaser_sheet: "{{ terms.chaser }} Sheet"
  chaser_card: "{{ terms.chaser }} card"

first_say:
  player: Player
  gm: "{{ terms.gm }}"
  others: Other players

# `outcome` is printed wherever the Risk is; `detail` only on the Risk Sheet.
# `reason` is why a player picks up its die; `applies` is when the Risk is in play.
risks:
  goal:
    name: Goal
    question: Do you pull it off?
    reason: You want something
    rows:
      success: {band: 4-6, first_say: gm, outcome: You succeed.}
      failure: {band: 1-3, first_say: player, outcome: You fail.}

  reveal:
    name: Reveal
    question: Does a memory surface?
    reason: A memory may surface
    note: Instead of an answer, the others may give you a new question, if your sheet has room.
    rows:
      own_answer:
        band: 6
        first_say: player
        outcome: You answer a question.
        detail: It comes back to you.
      given_answer:
        band: 4-5
        first_say: others
        outcome: Others answer one.
        detail: They tell your memory.
      nothing: {band: 1-3, first_say: gm, outcome: No memory comes.}

  psi:
    name: Psi
    when: sometimes
    question: Does your {{ terms.power }} slip its leash?
    applies: Only if you use your {{ terms.power }}
    rows:
      calm: {band: 5-6, first_say: player, outcome: No trouble., detail: It stays under control.}
      surge:
        band: 3-4
        first_say: gm
        outcome: "It surges: things break."
        detail: Maybe injuries. Local news.
      wild:
        band: 1-2
        first_say: gm
        outcome: "Wild: people die."
        detail: Wreckage. National news.

  harm:
    name: Harm
    when: sometimes
    question: Do you get hurt?
    applies: Only if you could get hurt
    note: Feelings and reputation can be hurt too. Then "dying" usually means scarred for life.
    rows:
      unhurt: {band: 5-6, first_say: player, outcome: You are unharmed.}
      scene: {band: 4, first_say: player, outcome: "{{ terms.impaired }} for this scene."}
      session: {band: 3, first_say: gm, outcome: "{{ terms.impaired }} for this session."}
      game: {band: 2, first_say: gm, outcome: "{{ terms.impaired }} for this game."}
      dying: {band: 1, first_say: player, outcome: You are dying.}

  chase:
    name: Chase
    question: Do the {{ terms.chasers }} close in?
    reason: They are on your {{ terms.trail }}
    rows:
      stalled: {band: 5-6, first_say: gm, outcome: They gain no ground.}
      closer: {band: 3-4, first_say: gm, outcome: "They gain one {{ terms.locale }}."}
      much_closer: {band: 1-2, first_say: gm, outcome: "They gain two {{ terms.locales }}."}

  capture:
    name: Capture
    when: instead
    replaces: chase
    question: Who do they grab?
    applies: "{{ terms.chasers }} in your {{ terms.locale }}"
    note: To get a {{ terms.locale }} ahead, make that your {{ risks.goal | default('aim') }} and win it.
    rows:
      free: {band: 4-6, first_say: player, outcome: No one is caught.}
      one: {band: 2-3, first_say: gm, outcome: Someone is caught., detail: "The {{ terms.gm }} picks who."}
      all: {band: 1, first_say: others, outcome: Everyone is caught.}

  disappear:
    name: Disappear
    when: instead
    replaces: capture
    question: Are you ever seen again?
    applies: "{{ terms.runner }} caught"
    note: To escape, make that your {{ risks.goal | default('aim') }} and win it.
    rows:
      held: {band: 4-6, first_say: player, outcome: You hold on., detail: "Held, unless you escape."}
      gone: {band: 1-3, first_say: gm, outcome: You are gone forever.}

numbers:
  # A roll has one die for each Risk in play, plus the spare. pool.least and pool.most follow from that.
  pool: {spare: 1}
  questions: {least: 4, most: 6, convention: 4}
  players: {least: 3, most: 5}
  supplies: {index_cards: 20}
  hours: {full: 5, convention: 3}

lists:
  impairment:
    impaired:
      name: "{{ terms.impaired }}"
      text: Give up one die before you roll.
    doubly_impaired:
      name: "{{ terms.doubly_impaired }}"
      text: Roll all your dice, then give up the highest.

  durations:
    scene: {name: scene}
    session: {name: session}
    game: {name: game}

  statuses:
    captured: {name: Captured, also: [caught]}
    dying: {name: Dying}
    dead: {name: Dead}
    disappeared: {name: Disappeared, also: [gone]}

  crossroads:
    home: {name: Home}
    turning_the_tables: {name: Turning the Tables}
    on_a_quest: {name: On a Quest}
    hidden: {name: Hidden}
    trapped: {name: Trapped}
    lost: {name: Lost}
    making_a_discovery: {name: Making a Discovery}
