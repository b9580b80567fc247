// The filled-in words of a Runner Sheet in our fonts, as plain paragraphs: the cheapest page that has them all.
#let game = json(sys.inputs.data)
#set page(paper: "us-letter", margin: 7mm)
#set text(font: "Source Serif 4", size: 11pt)
#let label(body) = text(font: "Source Sans 3", weight: 700, size: 8pt, body)
#let title = text(font: "Noto Sans", weight: 900, style: "italic", size: 30pt)[RUNNER SHEET]
#for runner in game.runners {
  pagebreak(weak: true)
  title
  for key in ("name", "age", "player", "mirror", "power") { par[#label(upper(key)) #runner.at(key)] }
  for (n, pair) in runner.questions.enumerate(start: 1) { par[#label(str(n)) #pair.question \ #pair.answer] }
}
