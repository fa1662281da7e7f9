- id: maureen
  name: Maureen Baptiste
  secrets:
    - id: never_seen
      text: Nadie de Sunshine Supplies ha firmado jamás la entrada, ni ha llamado, ni ha mandado una tarjeta de Navidad. Pregunté en los cinco pisos y no encuentro un alma que haya tratado con ellos. Hasta el que nos robó las computadoras firmó la entrada.

- id: kit
  name: Kit Ferreira
  secrets:
    - id: rush_notes
      text: Las facturas de Sunshine me llegaban con notas adhesivas sin firma que exigían una transferencia urgente. Primero fue antes de Pascua; después, siempre a fin de mes, cuando en Finanzas nadie tiene tiempo de mirar. Cada nota venía cortada por la mitad, para ahorrar papel.

- id: gordon
  name: Gordon Tulloch

- id: saffron
  name: Saffron Yeo
