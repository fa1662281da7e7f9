- clue: nothing_delivered
  nudge: Cuando yo compro algo, por lo general después lo tengo. Pregúntese si TechFlow puede decir lo mismo.
  pointer: Lea las facturas de los consultores, y no por los totales. Hasta un consultor tiene que decir para qué era el dinero.
  spotlight: "La factura #4521, de Sunshine Supplies, está en su bandeja de entrada. Lea qué se vendió y qué se entregó. No le quitará mucho tiempo."
  connection: "Ponga la factura #4521 junto a la de Nightjar, la #4430. Las dos cobran consultoría. ¿Cuál dejó algo que se le pueda caer a usted en un pie?"
  revelation: "Sunshine facturó «Consultoría estratégica», y en entregables puso «Intangibles». No entregó nada, y lo dijo. Fije cualquiera de las dos líneas de la factura #4521."

- clue: vendor_address
  nudge: Una empresa puede no tener personal, ni producto, ni vergüenza, pero en algún lugar tiene que estar.
  pointer: Nadie llega a proveedor sin llenar un formulario. Diana le ha enviado un par.
  spotlight: Abra el alta de proveedor de Sunshine Supplies y vea adónde le llegan las cartas.
  connection: Compare los domicilios legales de las dos altas de proveedor. Uno suena a que tiene vestíbulo. El otro suena a que tiene gato, y convendría preguntar de quién.
  revelation: Sunshine Supplies tiene su domicilio en 123 Oak Street. Fije esa línea del alta. Por sí sola es aburrida, y no es el único formulario que da esa dirección.

- clue: month_end
  nudge: Todo el mundo pregunta cuánto se pagó. Yo siempre he llegado más lejos preguntando cuándo.
  pointer: Los libros de una empresa dicen lo que pensaba hacer. Para saber lo que hizo, diríjase a su banco.
  spotlight: Abra el resumen del banco, «Pagos a proveedores, de marzo a mayo». Lea las fechas y los métodos y, por una vez, lea la publicidad.
  connection: Las normas de compras dicen que a los proveedores se les paga el segundo viernes. Recorra el resumen del banco y vea quién nunca cobra ese día, y cuál prefiere.
  revelation: A Sunshine siempre se le pagó por transferencia urgente y, después de marzo, solo el último día del mes, cuando nadie tiene tiempo de mirar. Fije una de sus filas en el resumen del banco.

- clue: sole_approver
  nudge: Una factura no es más que una súplica. Alguien tiene que decir que sí.
  pointer: Cada sí queda por escrito. En contabilidad llevan una lista, más que nada para tener a quién culpar.
  spotlight: Necesita el registro de aprobación de facturas, que tiene Kit, en Contabilidad. Lea la columna «Aprobada por».
  connection: En el registro de aprobaciones, cuente las facturas de Sunshine y luego cuente a quienes las aprobaron. Compare con la fila de Nightjar y pregúntese qué tiene ese monto que no tengan los otros.
  revelation: Marcus Chen aprobó él solo las diez facturas de Sunshine, todas por debajo de los $5,000 que exigen una segunda firma. Fije cualquier fila de Sunshine en el registro de aprobaciones.

- clue: never_seen
  nudge: Los consultores de verdad tienen cuerpo. Llegan, quieren café y preguntan por el baño. Alguien lo habría notado.
  pointer: Esto no consta en ningún papel que le vayan a dejar leer. Pruebe con quien vigila la entrada, y lleve sus modales.
  spotlight: Pregúntele por Sunshine Supplies a Maureen, en recepción. Le cuenta cosas a la gente que le cae bien. Si la trató con brusquedad, discúlpese y escuche lo de la rodilla.
  connection: Compare lo que Maureen recuerda de Nightjar con lo que recuerda de Sunshine. Ella no olvida a nadie, así que una laguna suya es una prueba. Confíe más en su memoria que en el libro, y dígaselo.
  revelation: Nadie de Sunshine ha firmado la entrada ni ha llamado jamás, y en cinco pisos nadie admite haber tratado con ellos. Pregúntele a Maureen por la empresa y sea amable hasta que lo diga ella misma.

- clue: emergency_contact
  nudge: Ha estado estudiando al personal en calidad de empleados. Me dicen que además se van a su casa, y que algunos tienen gente ahí.
  pointer: La gente pone en un formulario de personal cosas que jamás le diría a Auditoría. Lea los expedientes, hasta las casillas que nadie espera necesitar.
  spotlight: En el Archivo, detrás del Nido, hay un mueble con los expedientes del personal de Finanzas. Lea el de Marcus Chen. Contiene dos direcciones.
  connection: Ponga el alta de proveedor de Sunshine junto al expediente de Marcus Chen. ¿Adónde le llegan las cartas a la empresa, y adónde avisarían si él se cayera de una escalera?
  revelation: El contacto de emergencia de Marcus es su novia, la doctora Tamsin Orr, de 123 Oak Street, que es el domicilio legal de Sunshine. Fije esa línea del expediente. La necesitará junto con el alta.

- clue: too_familiar
  nudge: La gente cuida las cifras y descuida el tono. ¿Alguien aquí le ha tomado cariño a un proveedor?
  pointer: El correo que vale la pena leer es el que alguien tiró. En las oficinas hay dos clases de papelera, y ninguna se vacía tan seguido como la gente quisiera.
  spotlight: Sirve cualquiera de dos correos. Uno está en los elementos eliminados de la computadora de Marcus, en Compras. El otro lo encontró Gordon en una papelera, y lo comparte con los aliados que preguntan por Sunshine.
  connection: Lea lo que Marcus le escribió a la papelería por un solo sobre. Después lea lo que le escribe a Sunshine, o lo que dice de su factura. ¿Diría que es el mismo hombre?
  revelation: Marcus le manda «Un abrazote» a Sunshine, y reenvió su factura a su correo personal con la nota «Esta es para guardarla en casa». Fije cualquiera de las dos líneas, del correo que tenga.
