// 3x5 inch Trail cards, four to a page, with the same parts as ours.
#let game = json(sys.inputs.data)
#set page(paper: "us-letter", flipped: true, margin: 10mm)
#set text(font: "Source Serif 4", size: 11pt)
#let label(body) = text(font: "Noto Sans", weight: 700, size: 7pt, upper(body))
#let card(n, locale) = block(width: 5in, height: 3in, inset: 5mm, stroke: 0.4pt, breakable: false)[
  #box(fill: black, inset: 2mm, text(fill: white, font: "Noto Sans", weight: 900, size: 24pt, str(n + 1)))
  #text(size: 24pt, weight: 600, locale.name)
  #line(length: 100%)
  #grid(columns: (1fr, 18mm, 18mm), gutter: 2mm,
    [#locale.note #for _ in range(3) { v(4mm); line(length: 100%, stroke: 0.4pt) } #label("From") #n],
    [#circle(radius: 8mm, label("Runners")) #circle(radius: 8mm)],
    [#circle(radius: 8mm) #square(size: 16mm, label("Chasers"))])
]
#for four in game.trail.enumerate().chunks(4) {
  pagebreak(weak: true)
  grid(columns: 2, ..four.map(((n, locale)) => card(n, locale)))
}
