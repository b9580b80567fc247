# The facts of CBR+PNK's Runner File, each stated once. Every sheet takes its tracks, costs and names from here.
# docs/cbrpnk.md lists our rulings where the book disagrees with itself.

# Wording never types these words, so renaming one here renames it everywhere.
terms:
  game: CBR+PNK
  runner: Runner
  runners: "{{ terms.runner | plural }}"
  runner_file: "{{ terms.runner }} File"
  gm: GM
  run: Run
  action_roll: Action Roll
  consequence: Consequence
  edge: Edge
  effect: Effect
  angle: Angle
  debt: Debt
  cred: Cred
  hunted: Hunted
  approach: Approach
  approaches: "{{ terms.approach | plural }}"
  skill: Skill
  skills: "{{ terms.skill | plural }}"
  expertise: Expertise
  expertises: "{{ terms.expertise | plural }}"
  glitch: Glitch
  glitched: Glitched
  augmentation: Augmentation
  augmentations: "{{ terms.augmentation | plural }}"
  load: Load
  extra_load: Extra {{ terms.load }}
  gear: Gear
  armor: Armor
  special_resistance: Special Resistance
  stress: Stress
  overload: Overload
  overloaded: Overloaded
  harm: Harm
  out: Out
  asset: Asset
  assets: "{{ terms.asset | plural }}"
  upgrade: Upgrade
  upgrades: "{{ terms.upgrade | plural }}"
  drawback: Drawback

rolls:
  resist:
    name: Resist
    note: Roll the {{ terms.approach }} that fits, without a {{ terms.skill }}. Use up {{ terms.gear }} that helps for +1 die.
    rows:
      critical: {band: "6,6", outcome: "Mark no {{ terms.stress }}."}
      best: {band: 6, outcome: "Mark 1 {{ terms.stress }}."}
      middling: {band: 4-5, outcome: "Mark 2 {{ terms.stress }}."}
      worst: {band: 1-3, outcome: "Mark 3 {{ terms.stress }}."}

  breather:
    name: Breather
    note: >-
      Roll the {{ terms.approach }} that fits, without a {{ terms.skill }}.
      Bring in your {{ terms.angle }} for +1 die; use up {{ terms.gear }} that helps for +1 die.
    rows:
      critical:
        band: "6,6"
        outcome: Clear all {{ terms.stress }},
        detail: or shrug off Level 1 and 2 {{ terms.harm }}.
      best:
        band: 6
        outcome: Clear 3 {{ terms.stress }},
        detail: or shrug off Level 1 or 2 {{ terms.harm }}.
      middling:
        band: 4-5
        outcome: Clear 2 {{ terms.stress }},
        detail: or shrug off Level 1 {{ terms.harm }}.
      worst: {band: 1-3, outcome: "Clear 1 {{ terms.stress }}."}

numbers:
  # How many boxes each track has.
  tracks: {stress: 7, debt: 3, cred: 3, approach: 2, skill: 2, extra_load: 4}
  # A new Runner gives these dice to three Approaches, and the fourth gets none.
  spread: {first: 2, second: 1, third: 1}
  # An Expertise takes one of the Skill dice.
  build: {skill_dice: 8, expertise: 1}
  costs: {augmentation: 1}
  # How many of each the sheet has room for. The game sets no limit.
  room: {augmentations: 3, assets: 3}

lists:
  angles:
    get_out: {name: Get out}
    make_them_pay: {name: Make them pay}
    look_after_them: {name: Look after them}
    upgrade_life: {name: Upgrade life}
    learn_the_truth: {name: Learn the truth}
    take_a_stand: {name: Take a stand}

  # `note` is what the Approach turns into when it is Glitched.
  approaches:
    aggressive: {name: Aggressive, text: "force, intimidation, destruction", note: Hesitation}
    smart: {name: Smart, text: "creativity, cunning, perception", note: Disorientation}
    empathic: {name: Empathic, text: "charisma, leadership, diplomacy", note: Apathy}
    stealthy: {name: Stealthy, text: "discretion, subterfuge, secrecy", note: Recklessness}

  # `options` are the Skill's suggested Expertises.
  skills:
    analyze:
      name: Analyze
      options: {people: People, situation: Situation, information: Information}
    athletics:
      name: Athletics
      options: {sprint: Sprint, parkour: Parkour, swim: Swim, climb: Climb}
    close_combat:
      name: Close Combat
      options: {brawling: Brawling, weapon: Weapon}
    coding:
      name: Coding
      options: {hack: Hack, compile: Compile, mine: Mine, scramble: Scramble}
    influence:
      name: Influence
      options: {perform: Perform, negotiate: Negotiate, intimidate: Intimidate}
    piloting:
      name: Piloting
      options: {cars: Cars, bikes: Bikes, choppers: Choppers, drones: Drones}
    ranged_combat:
      name: Ranged Combat
      options: {pistol: Pistol, rifle: Rifle, smg: SMG, throwing: Throwing}
    rigging:
      name: Rigging
      options: {electronics: Electronics, robotics: Robotics, heavy: Heavy M.}
    sciences:
      name: Sciences
      options: {biotech: Biotech, physics: Physics, chemistry: Chemistry}
    streetwise:
      name: Streetwise
      options: {politics: Politics, market: Market, navigation: Navigation}
    attune:
      name: Attune
      note: see +Weird
      options: {spirits: Spirits, artifacts: Artifacts, places: Places}

  # `count` is how much Gear the Load allows.
  loads:
    light: {name: Light, count: 3, text: "nimble, unnoticed"}
    medium: {name: Medium, count: 5, text: plainly on a job}
    heavy: {name: Heavy, count: 7, text: "slow or loud, obvious"}

  # `cost` is in Load; `count` is how many uses it has.
  gear:
    blade: {name: A blade or two, cost: 1}
    sidearm: {name: Sidearm, cost: 1}
    submachine_gun: {name: Submachine gun, cost: 1}
    heavy_weapon: {name: Large/heavy weapon, cost: 2}
    tracking_device: {name: Tracking device, cost: 1}
    cyberdeck: {name: Cyberdeck, cost: 1}
    spare_battery: {name: Spare battery, cost: 1}
    medkit: {name: Medkit, cost: 1}
    disguise: {name: Disguise or camo, cost: 1}
    infiltration_gear: {name: "Infiltration {{ terms.gear | lower }}", cost: 1}
    demolition_tools: {name: Demolition tools, cost: 2}
    microtronics_tools: {name: Microtronics tools, cost: 1}
    spare_parts: {name: Spare parts, cost: 1}
    armor: {name: "{{ terms.armor }}", cost: 1}
    heavy_armor: {name: "+Heavy {{ terms.armor | lower }}", cost: 2}
    small_drone:
      name: Small drone
      cost: 1
      options: {stealthy: stealthy, swift: swift}
    medium_drone:
      name: Medium drone
      cost: 2
      options: {tough: tough, offensive: offensive}
    extra_ammo:
      name: Extra ammo
      cost: 1
      options: {standard: standard, piercing: piercing, explosive: explosive, incendiary: incendiary}
    survival_kit:
      name: Survival kit
      cost: 1
      count: 3
      options: {mask: mask, ration: ration, purifier: water/air purifier}
    grenades:
      name: Grenades
      cost: 1
      count: 2
      options: {emp: EMP, gas: gas, stun: stun, incendiary: incendiary, frag: frag}

  # What can be marked off instead of rolling to Resist.
  armors:
    special_resistance: {name: "{{ terms.special_resistance }}"}
    armor: {name: "{{ terms.armor }}"}
    heavy_armor: {name: +Heavy}

  # `count` is the Level's slots; `text` is its penalty; `note` names a box for when a Breather lifts that.
  harm:
    level_1: {name: Level 1, count: 2, text: "Reduced {{ terms.effect }}", note: shrugged off}
    level_2: {name: Level 2, count: 2, text: One less die, note: shrugged off}
    level_3: {name: Level 3, count: 1, text: "{{ terms.out }}"}
    level_4: {name: Level 4, count: 0, text: Time to die}

  # `cost` is in Stress.
  actions:
    push:
      name: Push
      cost: 2
      text: >-
        Pay the {{ terms.stress }}, or take a {{ terms.glitch }} instead.
        Then pick one: +1 die, more {{ terms.effect }}, or act while {{ terms.out }}.
    assist:
      name: Assist
      cost: 1
      text: >-
        A teammate gets +1 die on an {{ terms.action_roll }}, and its {{ terms.consequence | plural }} can hit you too.
        One helper to a roll.
    setup:
      name: Setup
      text: >-
        Prepare the ground with an {{ terms.action_roll }}.
        Whoever builds on it later, you included, has an {{ terms.edge }}.
    lead_group:
      name: Lead Group
      cost: 1
      note: per failure
      text: Everyone in on it rolls, and the best result stands for all. You pay for each roll that fails.
    protect:
      name: Protect
      text: Step in front of a teammate's {{ terms.consequence }}. Suffer it, or {{ rolls.resist }} it.
    flashback:
      name: Flashback
      cost: 1
      note: or more
      text: >-
        Reveal something you did earlier that matters now. It cannot contradict what has been played,
        and if it was risky you roll for it. The {{ terms.gm }} names the price:

  flashbacks:
    likely: {name: Routine, cost: 1, text: easy to believe}
    elaborate: {name: Elaborate, cost: 2, note: or more, text: a long shot}

  acquisitions:
    asset:
      name: "{{ terms.asset }}"
      text: a ride, a specialist, a hideout or some data.
    augmentation:
      name: "{{ terms.augmentation }}"
      text: another one, that does something new.
    upgrade:
      name: "{{ terms.upgrade }}"
      text: >-
        make {{ terms.gear }} High-Grade, or give one more feature to any {{ terms.gear }},
        {{ terms.augmentation }} or {{ terms.asset }} you have in play.

  drawbacks:
    bulky:
      name: Bulky
      text: mark 1 or 2 {{ terms.extra_load }}.
    unstable:
      name: Unstable
      text: it comes {{ terms.glitched }}.
    unpaid:
      name: Unpaid
      text: you are {{ terms.hunted }}. Say by whom, and why. Draw attention, and the hunter may show up.
    promised:
      name: Promised
      text: you owe a patron. Name them, and mark 1 {{ terms.debt }}.
