title: "Rv: Factura #4521"
fields:
  Reenviado: Factura 4521 de Sunshine, a mchen.home@burrow.example
body: |
  Esta es para guardarla en casa. Los márgenes quedaron divinos.

  Además: bloque de sal, balde, otro balde. Averiguar si el tarareo es normal.
stamp: Papelera 22. Sin zanahorias. G.T.
links:
  - {type: es titular de, quote: "mchen.home@burrow.example"}
