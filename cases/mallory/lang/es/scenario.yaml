scenario_brief: Mallory House, seis y veinte de la tarde.

rooms:
  reception:
    name: Recepción
    description: Las seis y veinte. La pared dice MUÉVETE RÁPIDO. El ascensor viene en camino desde las cuatro.
    objects:
      - id: visitors_book
        name: Libro de visitas
        observations: La mano de Maureen le cae encima, sin que ella parezca haberse movido.
      - id: lost_property
        name: Objetos perdidos
        observations: Nueve paraguas, un zapato y una taza que dice EL MEJOR EXEMPLEADO DEL MUNDO.
        contents:
          - id: hairgrips
            name: Dos horquillas
            observations: La señora Adeyemi les dedicó una tarde entera de la capacitación que le dio a usted. Dijo que nunca lo hiciera con alguien mirando.
      - id: values
        name: Nuestros valores
        observations: Honestidad, Osadía, Liderazgo y Almuerzo. Al primero lo despegaron y lo volvieron a pegar un poco torcido.
      - id: in_tray
        name: Bandeja de correspondencia
        observations: Un sobre que dice PARA AUDITORÍA (SECRETO).
        contents:
          - id: pass
            name: Pase ejecutivo
            observations: Trae engrapada la solicitud. En «motivo», Diana puso «para investigarte». Lleva el sello de APROBADO.

  stores:
    name: Servicios Generales
    description: Aquí todo tiene una etiqueta, y la etiqueta tiene un número.
    npcs:
      - id: gordon
        itemsHeld:
          - id: spare_key
            name: Llave 22
            observations: La etiqueta dice COMPRAS y, debajo, PROPIEDAD DE G. TULLOCH.
    objects:
      - id: incident_board
        name: Tablero de incidentes
        observations: Cuarenta y nueve fechas unidas con hilo naranja. Todos los hilos llevan a una fotografía de la directora financiera, que no está comiendo nada.
      - id: mower
        name: Cortadora de césped, embalada
        observations: Hectárea y media, un hombre y esto. El comprobante dice «En espera de repuestos» y es de 2021.

  corridor:
    name: Pasillo
    description: La alfombra se eligió para disimular el café, y no le ha faltado trabajo.
    npcs:
      - id: desmond
        displayName: Desmond
        role: Vigilante nocturno
        itemsHeld:
          - id: crossword
            name: El crucigrama de Desmond
            text: "Siete horizontal, pariente lanudo del camello, seis letras. Puso LLAMAS, y eso le arruinó toda la esquina."
    objects:
      - id: fridge
        name: El refrigerador
        observations: Una ausencia con forma de zanahoria, silueteada con tiza. Hay una brizna de paja atrapada en la goma de la puerta.
      - id: fire_door_prop
        name: Tope de puerta
        observations: "Es un informe encuadernado de Nightjar Advisory, de 140 páginas, y está dando excelentes resultados."

  accounts:
    name: Contabilidad
    description: Alguien ha girado un escritorio para que mire a la lluvia.
    objects:
      - id: spike
        name: El pinchapapeles de Kit
        observations: Docenas de notas adhesivas, todas cortadas por la mitad para ahorrar papel. Una está usada por los dos lados.
        note_title: Media nota adhesiva, del pinchapapeles de Kit
        text: |
          Al frente: «Sunshine. Transferencia urgente. Sírvase hacerla hoy».

          Al dorso, tachado: «Contraseña, segunda mitad: 499»
      - id: thesaurus
        name: Diccionario de sinónimos
        observations: Se abre solo en «palpitante».
      - id: photocopier
        name: Fotocopiadora
        observations: Alguien olvidó una página en el cristal. «—No puedo aprobar esto —jadeó ella, aprobándolo».

  nest:
    name: El Nido
    description: El equipo de Personas no tiene oficina. Tiene un espacio, y lo habita.
    objects:
      - id: weather_wall
        name: Muro del clima
        observations: Gordon es Temporal Fuerza Nueve. Kit es Una Bruma, Anhelante. Sarah puso Aprobado. Marcus puso Seco, y en noviembre lo cambió a Con Ratos de Sol.
      - id: suggestion_box
        name: Buzón de sugerencias
        observations: "Contiene una sola sugerencia: un buzón más pequeño."

  records:
    name: Archivo
    description: Doscientos seres integrales, por orden alfabético.
    passwordHint: Una calcomanía dice «¿Sientes un bloqueo? ¡Acércate a Saffron!».
    objects:
      - id: personnel_cabinet
        name: Expedientes del personal de Finanzas
        observations: Cuatro personas pueden mover dinero, y aquí están las cuatro.
        contents:
          - id: file_chen
            name: Chen, Marcus
            observations: Una hoja. Pidió que no desperdiciaran otra.
          - id: file_ferreira
            name: Ferreira, Kit
            note_title: "Expediente de personal: Kit Ferreira"
            text: |
              Prestado al interesado, que le está puliendo la prosa.

              Domicilio: 8 Larch Avenue. Contacto de emergencia: su madre, en la misma dirección, bastante seguido.
          - id: file_lindqvist
            name: Lindqvist, Sarah
            note_title: "Expediente de personal: Sarah Lindqvist"
            text: |
              El resto lo guarda la junta directiva. Esta es la carátula.

              Domicilio: el penthouse de Regent Wharf. Contacto de emergencia: su propio buzón de voz.
          - id: file_tulloch
            name: Tulloch, Gordon
            note_title: "Expediente de personal: Gordon Tulloch"
            text: |
              Caja uno de nueve. Las otras ocho son cartas suyas.

              Domicilio: 1 Battery Lane. Contacto de emergencia: «El contacto de emergencia soy yo».
      - id: exit_interviews
        name: Entrevistas de salida
        observations: En «¿Qué podríamos haber hecho de otra manera?», once personas escribieron «Esto».

  procurement:
    name: Compras
    description: Marcus ya se fue a casa. Últimamente sale a las cinco en punto, y se lleva el foco.
    objects:
      - id: marcus_pc
        name: La computadora de Marcus
        observations: Es tan vieja que ya se depreció por completo dos veces.
        note_title: Media nota adhesiva, del monitor de Marcus
        postitNote: |
          Contraseña, primera mitad: envelope

          (Es «sobre», en inglés. La nota está cortada en dos. Él nunca desperdicia el otro pedazo: habrá ido a parar a alguien de Contabilidad).
        passwordHint: Las dos mitades, sin espacio.
        contents:
          - id: deleted_items
            name: Elementos eliminados (1)
            observations: Lo borró, pero no tuvo corazón para vaciar la papelera.
      - id: biro
        name: El bolígrafo
        observations: En servicio desde 2019. Tiene una cadena más larga que el del banco.
      - id: trophy_shelf
        name: Ahorrador del Año
        observations: Seis diplomas en un solo marco, uno detrás de otro.
      - id: wellingtons
        name: Bolsa de plástico
        observations: Un par de botas de goma, embarradas. Algo le arrancó un bocado a la bota izquierda.

  cfo:
    name: Oficina de la directora financiera
    door_sign: S. Lindqvist
    description: Aquí se ve el aliento.
    objects:
      - id: thermostat
        name: Termostato
        observations: Está puesto en treinta. Hace un clic precioso.
      - id: approval_stamp
        name: El sello de APROBADO
        observations: Vive en el lado del escritorio que da a las visitas, para que cada quien se atienda solo.
      - id: cfo_drawer
        name: Cajón de abajo
        observations: Unos guantes, y algo que ella intentó esconder debajo de los guantes.
        contents:
          - id: certificate
            name: Una carta de Raoul

timedMessages:
  - {text: "Me dicen que ya está en el edificio. Hay un pase para usted en la bandeja de correspondencia. Por favor, no fuerce ninguna cerradura a la vista de Desmond. Noto que lo he redactado mal."}
