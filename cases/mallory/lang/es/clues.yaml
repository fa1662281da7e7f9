# Pruebas clave
- id: vendor_address
  name: Sunshine tiene su domicilio en 123 Oak Street
  found_in: [{document: vendor_sunshine, quote: "123 Oak Street"}]
- id: emergency_contact
  name: La novia de Marcus vive en 123 Oak Street
  found_in: [{document: hr_chen, quote: "123 Oak Street"}]
- id: sole_approver
  name: Marcus aprobó él solo las diez facturas de Sunshine
  found_in: [{document: approval_log, quote: "Sunshine"}]
- id: nothing_delivered
  name: Sunshine facturó consultoría estratégica y no entregó nada
  found_in:
    - {document: invoice_4521, quote: "Consultoría estratégica"}
    - {document: invoice_4521, quote: "Intangibles"}
    - {document: invoice_4521, quote: "terreno fértil"}
    - {document: invoice_4523, quote: "Consultoría estratégica"}
    - {document: invoice_4523, quote: "Transmitidos de palabra"}
    - {document: invoice_4523, quote: "necesita un portón"}
    - {document: invoice_4558, quote: "Consultoría estratégica"}
    - {document: invoice_4558, quote: "cierta resistencia al cambio"}
    - {document: invoice_4558, quote: "Ninguno en esta etapa"}
- id: too_familiar
  name: Marcus trata a Sunshine con demasiada confianza
  found_in:
    - {document: marcus_hello, quote: "Otra factura preciosa"}
    - {document: marcus_hello, quote: "¡Hola, Sunshine, mi sol!"}
    - {document: marcus_hello, quote: "Tómate el fin de semana"}
    - {document: marcus_hello, quote: "Un abrazote"}
    - {document: marcus_forward, quote: "mchen.home@burrow.example"}
    - {document: marcus_forward, quote: "Esta es para guardarla en casa"}
- id: month_end
  name: Las transferencias urgentes a Sunshine se amontonan a fin de mes
  found_in:
    - {document: bank_summary, quote: "el último día del mes"}
    - {document: bank_summary, quote: "Sunshine"}

# Pruebas de apoyo
- id: under_limit
  name: Ninguna factura de Sunshine llega a los $5,000 que exigen una segunda firma
  found_in:
    - {document: purchasing_rules, quote: "requiere una segunda firma"}
    - {document: invoice_4521, quote: "Total a pagar"}
    - {document: invoice_4523, quote: "Total a pagar"}
    - {document: invoice_4558, quote: "Total a pagar"}
- id: instant_approval
  name: Marcus tarda semanas con las demás facturas, y minutos con las de Sunshine
  found_in: [{document: approval_log, quote: "minutos"}]
- id: payment_rule
  name: A los proveedores se les debe pagar el segundo viernes
  found_in: [{document: purchasing_rules, quote: "segundo viernes"}]
- id: no_purchase_order
  name: Sunshine nunca tuvo una orden de compra
  found_in:
    - {document: invoice_4521, quote: "Ya llegará"}
    - {document: invoice_4523, quote: "Ya llegará"}
    - {document: invoice_4558, quote: "Ya llegará"}
    - {document: purchasing_rules, quote: "requiere una orden de compra"}
- id: paper_company
  name: Sunshine tenía 17 días de vida, un director de papel y ninguna referencia
  found_in:
    - {document: vendor_sunshine, quote: "constituida el 15 de enero"}
    - {document: vendor_sunshine, quote: "solo de nombre"}
    - {document: vendor_sunshine, quote: "Preferiría no tener"}
    - {document: vendor_sunshine, quote: "No se hizo"}
    - {document: vendor_sunshine, quote: "en blanco"}
- id: half_notes
  name: Las transferencias urgentes se exigían en las otras mitades de las notas adhesivas de Marcus
  found_in:
    - {document: spike, quote: "Transferencia urgente"}
    - {document: spike, quote: "segunda mitad"}
    - {document: marcus_pc-note, quote: "primera mitad"}
    - {document: marcus_pc-note, quote: "cortada en dos"}
- id: nobody_consulted
  name: Nadie recuerda que le hayan consultado nada
  found_in:
    - {document: diana_opening, quote: "nadie recuerda que le hayan consultado nada"}
    - {document: chat_finance, quote: "consultado"}
- id: cold_to_suppliers
  name: Marcus es de hielo con todos los demás proveedores
  found_in:
    - {document: marcus_envelope, quote: "No tengo amistad con ningún proveedor"}
    - {document: marcus_envelope, quote: "hay 499"}
    - {document: marcus_envelope, quote: "considero un soborno"}
    - {document: invoice_4401, quote: "que el señor Chen no vuelva a llamarnos"}
    - {document: vendor_nightjar, quote: "exigió una cuarta"}
- id: nightjar_delivered
  name: "Nightjar sí vino y sí dejó un informe: mantiene abierta una puerta contra incendios"
  found_in:
    - {document: invoice_4430, quote: "Un informe de 140 páginas"}
    - {document: invoice_4430, quote: "principal hallazgo"}
    - {document: invoice_4430, quote: "Observación silenciosa"}
- id: rubber_stamp
  name: Sarah aprueba las cosas sin leerlas
  found_in:
    - {document: vendor_sunshine, quote: "Aprobado S. Lindqvist"}
    - {document: chat_finance, quote: "Aprobado."}
    - {document: chat_finance, quote: "Era una pregunta"}
    - {document: chat_collection, quote: "el sello de APROBADO"}
    - {document: budget_refusal, quote: "Aprobado."}
    - {document: budget_refusal, quote: "Diana me contó qué decía"}
    - {document: budget_threat, quote: "Usted no lee nada"}
    - {document: budget_minutes, quote: "No la había leído"}
    - {document: staff_directory, quote: "Aprueba proveedores nuevos"}
- id: kit_distracted
  name: Kit ha dedicado el año a algo que no es revisar facturas
  found_in:
    - {document: ticket_files, quote: "214 versiones"}
- id: dummy_thermostat
  name: Gordon mandó enfriar la oficina de la directora financiera
  found_in:
    - {document: invoice_4415, quote: "14 grados"}
    - {document: invoice_4415, quote: "sin conectarlo a nada"}
    - {document: invoice_4415, quote: "Aprobado G. Tulloch"}
    - {document: invoice_4415, quote: "Hace clic cuando ella lo gira"}
    - {document: budget_threat, quote: "algo frescos"}
    - {document: chat_kitchen, quote: "Por qué está helada mi oficina"}
- id: livestock
  name: Alguien en TechFlow le está dando de comer a algo
  found_in:
    - {document: chat_kitchen, quote: "nueve zanahorias"}
    - {document: chat_kitchen, quote: "dejando paja"}
    - {document: chat_collection, quote: "dieciséis kilos de lana"}
    - {document: marcus_forward, quote: "bloque de sal"}
    - {document: hr_chen, quote: "recibió una patada"}
    - {document: hr_chen, quote: "cuántos dientes"}

# Pistas falsas, cada una seguida de su explicación
- id: cfo_trip
  name: Sarah pidió un reembolso de $9,340 por un viaje secreto
  found_in:
    - {document: expenses_cfo, quote: "$9,340"}
    - {document: expenses_cfo, quote: "Coral Sands Resort"}
    - {document: expenses_cfo, quote: "No preguntar"}
    - {document: expenses_cfo, quote: "apellido de soltera"}
    - {document: expenses_cfo, quote: "Suite frente al mar"}
    - {document: expenses_cfo, quote: "Cuota (sin especificar)"}
    - {document: expenses_cfo, quote: "privadas con Raoul"}
    - {document: expenses_cfo, quote: "Total solicitado"}
    - {document: expenses_cfo, quote: "Aprobado S. Lindqvist"}
    - {document: chat_finance, quote: "en una playa"}
- id: cfo_course
  name: El viaje fue un congreso de verdad, donde Sarah aprendió a usar hojas de cálculo
  found_in:
    - {document: summit_letter, quote: "desde Cero Absoluto"}
    - {document: summit_letter, quote: "once directores financieros"}
    - {document: summit_letter, quote: "las sumas se hacen solas"}
- id: delete_files
  name: Kit se va con dinero y quiere que borren sus archivos
  found_in:
    - {document: ticket_files, quote: "Por favor, borra mis archivos"}
    - {document: ticket_files, quote: "irme del país"}
    - {document: kit_farewell, quote: "a mis manos cierto dinero"}
    - {document: kit_farewell, quote: "pagaré la última"}
    - {document: chat_collection, quote: "champaña de la buena"}
    - {document: chat_collection, quote: "borrado es borrado"}
    - {document: chat_finance, quote: "más vale no abrir"}
- id: kit_novel
  name: Los archivos son una novela, y el dinero es el anticipo
  found_in:
    - {document: kit_contract, quote: "novela romántica de 612 páginas"}
    - {document: kit_contract, quote: "gélida jefa de finanzas"}
    - {document: kit_contract, quote: "eliminará todos los borradores"}
- id: other_means
  name: Gordon juró conseguir su presupuesto por otros medios
  found_in:
    - {document: budget_threat, quote: "por otros medios"}
    - {document: budget_threat, quote: "la historia tenga testigos"}
    - {document: budget_request, quote: "Requiero $48,000"}
- id: petition
  name: Los otros medios de Gordon eran juntar firmas
  found_in: [{document: budget_minutes, quote: "Se trata de una petición"}]
