title: "Re: Factura #4523"
body: |
  ¡Hola, Sunshine, mi sol!

  Otra factura preciosa. Ni se te ocurra molestarte con una orden de compra, entre nosotros no hace falta.

  Tómate el fin de semana, por favor. Trabajas muchísimo, y me consta que en tu oficina nadie te valora. Y cuidado con esa espalda cuando levantes cosas.

  Un abrazote y un beso,
  Marcus
links:
  - {type: escribió a, quote: "¡Hola, Sunshine, mi sol!"}
