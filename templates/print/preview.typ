// One link preview a page. Context: `cards` and `size`, from generator/print/previews.py.
#let (cards, size) = json(bytes(sys.inputs.data))
#let brand = rgb("#17384a")
#set text(font: "Source Sans Pro", size: 50pt, fill: white, weight: "bold")
#set page(width: size.at(0) * 1pt, height: size.at(1) * 1pt, margin: 0pt, fill: rgb("#fbf8f1"))

#for card in cards {
  page({
    place(block(width: 100%, height: 104pt, fill: brand, inset: (x: 40pt), clip: true, align(horizon, card.title)))
    place(top + center, dy: 116pt, image(bytes(card.picture.svg), format: "svg", height: 460pt))
    set text(30pt, fill: brand)
    place(bottom + left, dx: 40pt, dy: -18pt, text(weight: "regular", card.credit))
    place(bottom + right, dx: -40pt, dy: -18pt)[SizeUp]
  })
}
