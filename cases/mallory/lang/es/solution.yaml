findings: "{who} sacó {amount} de TechFlow a través de {vendor}, por concepto de {service}. Los montos se eligieron para eludir el requisito de {control}. El rastro de papel termina en casa de {resident}."
red_herrings:
  - {clue: cfo_trip, explanation: "El congreso era real. Sarah lo ocultó porque iba a la clase de hojas de cálculo para principiantes."}
  - {clue: delete_files, explanation: "Los archivos de Kit son una novela romántica sobre sus colegas, y el dinero es el anticipo de la editorial."}
  - {clue: other_means, explanation: "La amenaza de Gordon era política de oficina. Los otros medios eran juntar firmas, y no le dieron ni un centavo."}
recommendations:
  - {id: match_addresses, text: "Cotejar los datos de cada proveedor nuevo con los expedientes del personal"}
  - {id: lower_limit, text: "Bajar a $4,000 el límite para la segunda firma y comunicar la nueva cifra a todos los gerentes"}
  - {id: proof_of_delivery, text: "Hacer que alguien distinto de quien aprueba confirme que el trabajo se hizo"}
  - {id: more_stamps, text: "Hacer que la directora financiera selle personalmente cada factura"}
  - {id: running_totals, text: "Revisar el total acumulado de cada proveedor, por pequeñas que sean sus facturas"}
  - {id: hire_consultants, text: "Contratar consultores para averiguar por qué se gasta tanto en consultores"}
explanation: |
  Marcus Chen constituyó Sunshine Supplies Ltd. el 15 de enero, detrás de un director de papel, en 123 Oak Street: la casa de su novia, Tamsin Orr, que creía que aquellas cartas eran por el heno. Acababa de nombrarla su contacto de emergencia, y poner una dirección falsa en un formulario era superior a sus fuerzas. Sarah selló el alta sin leerla, y Kit la ingresó con la cabeza en el capítulo nueve.

  Del 15 de febrero al 15 de mayo, Marcus le envió a TechFlow diez facturas por consultoría estratégica y aprobó cada una él mismo, en cuestión de minutos. Sumaban $45,000, y ninguna llegaba a los $5,000 que exigen una segunda firma. Tras las primeras transferencias, el 20 de marzo, hizo que se pagaran a fin de mes, cuando nadie tenía tiempo de mirar. No se entregó nada, y nadie más trató nunca con la empresa. Le escribió para que hubiera algo de correspondencia, y se dejó llevar.

  El dinero pagó seis alpacas, el alquiler de un campo, una cerca y una esquila. Las zanahorias las puso Gordon.
steps:
  - text: El trabajo de verdad deja huellas. Nightjar dejó 140 páginas, que hoy sostienen una puerta. Sunshine facturó consultoría estratégica, no entregó nada y ni una vez logró pasar frente a Maureen, porque ni una vez lo intentó.
  - text: Una empresa que no hizo nada cobró antes que las que hicieron algo. Ellas esperaban al segundo viernes. Sunshine recibía transferencias urgentes, casi siempre a fin de mes, cuando nadie tiene tiempo de mirar. Alguien de adentro conocía el calendario.
  - text: Sarah selló el alta y Kit envió el dinero, pero eso lo hacían por cualquiera. Solo Marcus aprobó las facturas, las diez, y todas se detenían antes de los $5,000 que habrían traído a un segundo lector.
  - text: En otro hombre podría haber sido descuido. Marcus suspendió un pago por un solo sobre. Y sin embargo le mandó un abrazote a Sunshine, y se reenvió su factura a casa para admirar los márgenes.
  - text: Dos formularios aburridos rematan el asunto. El domicilio legal de Sunshine es 123 Oak Street. Ahí mismo vive el contacto de emergencia de Marcus, su novia, Tamsin Orr. No es que favoreciera al proveedor. Es que el proveedor era él.
