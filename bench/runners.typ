// A Runner Sheet with the same parts, fonts and filled-in text as ours.
#let game = json(sys.inputs.data)
#set page(paper: "us-letter", margin: 7mm)
#set text(font: "Source Sans 3", size: 9pt)
#let title(body, size) = text(font: "Noto Sans", weight: 900, style: "italic", size: size, upper(body))
#let tab(body) = box(fill: black, inset: 1.5mm, text(fill: white, title(body, 14pt)))
#let hand(body) = text(font: "Source Serif 4", size: 11pt, body)
#let ruled(body, height) = block(width: 100%, height: height, stroke: (bottom: 0.4pt), spacing: 1.5mm, hand(body))
#let field(label, body, height) = [#text(weight: 700, size: 8pt, upper(label)) #ruled(body, height)]
#let tick(label) = [#box(width: 3mm, height: 3mm, stroke: 0.8pt) #label #h(2mm)]
#for runner in game.runners {
  pagebreak(weak: true)
  [#title("Runner Sheet", 30pt) #h(1fr) #title("Psi*Run", 17pt) #line(length: 100%, stroke: 4pt)]
  grid(columns: (1fr, 41mm, 59mm), gutter: 5mm,
    field("Name", runner.name, 8mm), field("Apparent age", runner.age, 8mm), field("Player", runner.player, 8mm))
  grid(columns: (1fr, 59mm), gutter: 5mm,
    field("The mirror shows me", runner.mirror, 20mm), field("My power", runner.power, 20mm),
    {
      tab("Questions")
      for (n, pair) in runner.questions.enumerate() {
        grid(columns: (10mm, 1fr), title(str(n + 1), 17pt), [#ruled(pair.question, 7mm) #ruled(pair.answer, 13mm)])
      }
    },
    {
      tab("Pick up 4 to 6 dice")
      for die in ("Runner", "Goal", "Reveal", "Chase", "Psi", "Harm") {
        block[#box(width: 5mm, height: 5mm, radius: 1mm, stroke: 1pt) *#die* Only when it applies]
      }
      for level in ("Impaired", "Doubly Impaired") {
        grid(columns: (20mm, 1fr), circle(radius: 8mm), [#title(level, 13pt) \ Give up one die before you roll.])
        block(("scene", "session", "game").map(tick).join())
      }
      block(("Captured", "Dying", "Dead", "Disappeared").map(tick).join())
    })
  block(tab("Crossroads"))
  ("Home", "Turning the Tables", "On a Quest", "Hidden", "Trapped", "Lost", "Making a Discovery").map(tick).join()
  block(text(size: 6.5pt)[An unofficial play aid: you need the book.])
}
