// The dealt play sheet of `worksheets sheets --lang el --dealt --pairs`, set by Typst.
// It reads the same boards, from that command's JSON.
#let tables = json(sys.inputs.data).tables
#let shade = luma(87%)
#let hint(body) = text(size: 9pt, body)

#set document(title: "Αριθμοναυμαχία")
#set text(font: "Source Sans 3", size: 11pt, lang: "el")
#set page(paper: "a4", margin: (x: 13mm, y: 11mm))
#set block(spacing: 1.8mm)
#set par(leading: 1.4mm)

#let step(number, title, aside: none) = grid(
  columns: (8mm, auto, 1fr),
  align: (left + horizon, horizon, right + horizon),
  circle(radius: 3.1mm, fill: black, inset: 0pt, align(center, text(fill: white, strong(number)))),
  text(size: 13pt, strong(title)),
  hint(aside),
)
#let name-line(label) = box(height: 6mm, align(bottom)[
  #text(size: 9pt, label) #box(width: 1fr, line(length: 100%, stroke: 0.5pt))
])
#let tick = rect(width: 5mm, height: 5mm, radius: 0.8mm, stroke: 0.6pt)
#let total = rect(width: 10mm, height: 7.5mm, radius: 1.2mm, stroke: 0.6pt)
#let ring = place(top + right, dx: -1mm, dy: 1mm, circle(radius: 2.6mm, stroke: 0.4pt))

#let ship(digits) = {
  let width = digits.len() * 10mm
  box(width: width + 9.5mm, height: 12.8mm, align(left + top, {
    place(dy: 10mm, polygon(
      fill: shade, stroke: 0.6pt,
      (0.8mm, 0mm), (width + 9.5mm, 0mm), (width + 6.5mm, 2.8mm), (3.8mm, 2.8mm),
    ))
    place(line(start: (4.2mm, 10mm), end: (4.2mm, 1.2mm), stroke: 0.6pt))
    place(polygon(fill: black, (4.2mm, 1.2mm), (0.2mm, 3mm), (4.2mm, 4.8mm)))
    for porthole in range(digits.len()) {
      place(dx: 10.7mm + porthole * 10mm, dy: 10.6mm, circle(radius: 0.8mm, fill: white, stroke: 0.5pt))
    }
    place(dx: 6.5mm, text(size: 17pt, weight: "bold", grid(
      columns: (10mm,) * digits.len(), rows: 10mm, stroke: 0.5pt, align: center + horizon,
      ..digits.clusters(),
    )))
  }))
}

#let fleet(board) = grid(
  columns: (82mm,) + (1fr,) * 5,
  row-gutter: 0.4mm,
  align: (x, y) => horizon + if x == 0 { right } else { center },
  step("1", "Έλεγξε τον στόλο σου"),
  ..("έχει\n0", "έχει\n1", "κανένα ψηφίο\n3 φορές", "το πολύ\nένα 9", "δεν αρχίζει\nαπό 0")
    .map(text.with(size: 9pt)),
  ..board.map(row => row.trim(".")).filter(row => row != "").sorted(key: row => -row.len())
    .map(digits => (ship(digits),) + (tick,) * 5).flatten(),
)

#let places = ("ΜΕ", "ΕΧ", "ΔΧ", "ΜΧ", "Ε", "Δ", "Μ")
#let worths = ("1.000.000", "100.000", "10.000", "1.000", "100", "10", "1")
#let names = (
  "μονάδες\nεκατομμυρίων", "εκατοντάδες\nχιλιάδων", "δεκάδες\nχιλιάδων", "μονάδες\nχιλιάδων",
  "εκατοντάδες\n ", "δεκάδες\n ", "μονάδες\n ",
)
#let sinking(body) = rect(
  width: 100%, radius: 2mm, inset: 1.2mm, fill: luma(95%), stroke: 0.6pt, align(center, hint(strong(body))),
)
#let class(span, name) = grid.cell(colspan: span, text(size: 8pt, strong(name)))

#let place-board(board) = grid(
  columns: (7.5mm,) + (1fr,) * 7 + (6.5mm,),
  rows: (4mm, 15mm) + (12mm,) * 6,
  align: center + horizon,
  stroke: (x, y) => if x > 0 and x < 8 { 0.5pt },
  fill: (x, y) => if x > 0 and x < 8 and y < 2 { shade },
  [], class(1, "ΕΚΑΤΟΜΜΥΡΙΑ"), class(3, "ΧΙΛΙΑΔΕΣ"), class(3, "ΜΟΝΑΔΕΣ"), [],
  [],
  ..places.zip(names, worths).map(((short, name, worth)) => hint[#strong(short) \ #name \ #worth]),
  polygon(stroke: 0.6pt, (0mm, 2mm), (5mm, 0mm), (4.5mm, 3mm), (1mm, 4mm)),
  ..board.zip("ΑΒΓΔΕΖ".clusters()).map(((row, letter)) => (
    rect(width: 6.4mm, height: 6.4mm, radius: 1mm, fill: black, text(fill: white, strong(letter))),
    ..row.clusters().map(digit => ring + if digit != "." { text(size: 21pt, strong(digit)) }),
    tick,
  )).flatten(),
)

#for (number, table) in tables.enumerate(start: 1) {
  for (seat, board) in table.boards.enumerate(start: 1) {
    pagebreak(weak: true)
    [#text(font: "Playpen Sans", size: 25pt, weight: "bold")[Αριθμοναυμαχία] #h(1fr) Φύλλο παιχνιδιού]
    grid(columns: (1fr, 1fr), gutter: 3mm, ..("Όνομα", "Αντίπαλος", "Ημερομηνία").map(name-line))
    fleet(board)
    step("2", "Το ταμπλό μου", aside: [
      Την αξία κάθε ψηφίου τη δίνει η στήλη, όχι η θέση του μέσα στο πλοίο. *Βυθίστηκε*
    ])
    place-board(board)
    step("3", "Στη μάχη!", aside: [
      ✓ κέρδισα ✗ έχασα Ένα πλοίο βυθίζεται όταν πάνω από τα μισά ψηφία του έχουν ✗.
    ])
    grid(
      columns: (1fr,) * 3, gutter: 0.8mm,
      sinking[6 ή 7 ψηφία: Βυθίζεται με 4 ✗], sinking[4 ή 5 ψηφία: Βυθίζεται με 3 ✗], sinking[3 ψηφία: Βυθίζεται με 2 ✗],
    )
    block(hint[Πες τη γραμμή και ολόκληρο το όνομα της στήλης: «Α, εκατοντάδες χιλιάδων». Εκεί το 3 αξίζει «300 χιλιάδες».])
    grid(
      columns: 2, gutter: 1.5mm, align: horizon,
      rect(inset: 1mm, stroke: 0.6pt)[*6* #box(circle(radius: 2mm, inset: 0pt, stroke: 0.4pt)[✓])],
      hint[Βάψε τον κύκλο πράσινο αν κερδίσεις, κόκκινο αν χάσεις. Με μολύβι: πράσινο = ✓, κόκκινο = ✗.],
    )
    grid(
      columns: (auto,) * 6 + (1fr,), gutter: 2mm, align: horizon,
      [Πλοία που έχασα], total, [Πλοία που έχασε ο αντίπαλος], total, [Τα ✓ μου], total, name-line("Κερδίζει"),
    )
    grid(
      columns: (8mm, 1fr), align: horizon,
      step("4", none), name-line[*Το μεγαλύτερο πλοίο του αντιπάλου, με λέξεις:*],
      [], name-line[], [], name-line[*Τα πλοία μου, από το μικρότερο:*],
    )
    place(bottom, text(size: 9pt)[
      #line(length: 100%, stroke: 0.4pt)
      Τραπέζι #number · Παίκτης #seat #h(1fr) Κωδικός φύλλου #table.code
    ])
  }
}
