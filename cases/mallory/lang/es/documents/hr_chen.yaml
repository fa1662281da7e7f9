title: "Expediente de personal: Marcus Chen"
fields:
  Cargo: Gerente de Compras, desde 2015
  Domicilio: 60 Canal Road, departamento 4
  Contacto de emergencia: Dra. Tamsin Orr (novia; veterinaria), 123 Oak Street
  Contacto de emergencia anterior: «No se requiere» (de 2015 a enero de 2024)
  Intereses externos declarados: Ninguno
  Ausencias: 27 de febrero, dolor de espalda. 16 de mayo, recibió una patada.
  Premios: Ahorrador del Año, seis veces. Vendió los trofeos.
body: |
  Evaluación: ¡Marcus ha florecido muchísimo desde que conoció a alguien en noviembre! Se le ha visto mirar por una ventana. Preguntó si nuestro plan dental cubre a los dependientes, y luego si importa cuántos dientes tengan.
links:
  - {type: vive en, quote: "123 Oak Street"}
  - {type: es pareja de, quote: "Dra. Tamsin Orr"}
