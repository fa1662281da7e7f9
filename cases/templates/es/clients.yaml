clients:
  - id: startup
    names: ["Zorbli", "Empujoncito Labs", "Kasimero", "Prosperuki", "Yamerito Tech", "Plinkia", "Siestify", "Polillapp"]
    buildings: ["Casa Pivote", "Patio Unicornio", "Distrito Semilla", "Nave Disrupción", "Espacio Despegue"]
    products: ["teteras inteligentes", "sensores de postura", "tapetes conectados", "antifaces digitales", "ollas autónomas", "podómetros para perros", "botellas parlantes", "saleros inalámbricos"]
    contact_jobs: ["cofundador{me:/a}", "director{me:/a} de operaciones", "líder de dinero"]
    intro: "{client} [quiere reinventar|vino a revolucionar|levantó una fortuna para repensar] el mercado de {product}, [que no se había quejado|perdiendo en cada venta|por razones que explica un video]. La empresa [siempre ha perdido dinero|quema dinero] [a propósito|según lo planeado], y le [duele|asombra] que alguien lo haga sin diapositivas."
    reaction: "{culprit.first}, [éramos una familia|le dimos acciones], y [hasta tenía su propio puf|yo le celebraba todas las publicaciones]. Lo [que más duele|terrible] es que su negocito es lo único en {client} que [ha dado ganancias|tenía modelo de negocio]."
    bonus: "¿Y [lo encontró todo|sacó hasta el último detalle] [sin una aplicación|solo leyendo]? ¿[Eso escala|Ha pensado en levantar capital|Podemos comprar su empresa|Hay suscripción]?"
    despair: "[Les diremos a los inversionistas|Anunciaremos] que fue [un pivote|un aprendizaje]. Me voy a [acostar en la cápsula de siestas|escribir sobre resiliencia] hasta que [se acabe el dinero|deje de doler]."
    noise:
      - type: email
        title: "[Emocionantes|Enormes] noticias sobre nuestro [viaje|rumbo]"
        from: contact
        to: "Todo el personal"
        body:
          - "Desde [esta mañana|que salí a correr], ya no [vendemos|hacemos] {product}. Ahora [ofrecemos|habilitamos] {product} como [emoción|servicio|comunidad]."
          - "[Nada cambia|El trabajo es el mismo], salvo [el logotipo, que va en minúsculas|que hay que despegar la misión anterior de la escalera]. {a.first} preguntó qué significa esto para los [ingresos|clientes], y [me encanta esa curiosidad|ya le asigné un mentor]."
      - type: chat
        title: "[Cápsula|La cápsula] de siestas, [otra vez|duda rápida|normas]"
        messages:
          - {from: a, text: "¿[Quién reservó|Por qué alguien apartó] la cápsula de siestas [hasta el otro trimestre|todo el día, todos los días]?"}
          - {from: b, text: "[Adentro hay|La ocupa] un [inversionista|practicante], y [creemos que vive ahí|nos pidieron no despertarlo]."}
          - {from: a, text: "¿Y [entonces|ahora] dónde [lloro|tomo mis llamadas]?"}
          - {from: c, text: "[La piscina de pelotas|El tobogán] se desocupa [a las dos|cuando termine la junta directiva]."}
      - type: meeting_notes
        title: "Reunión [de pie|relámpago], [con sillas|tercera hora]"
        fields: {Asistentes: "{a}, {b}, {c}", Ánimo: "[A tope|Imparable|Con gratitud|Oficialmente excelente]"}
        body:
          - "{a.first} [depende de|está esperando a] {b.first}, que espera [el fin de esta reunión|a {a.first}]."
          - "Nuestro [usuario|cliente de pago] [nos escribió|dio señales de vida], y resultó ser [una cuenta de prueba|la mamá de alguien]. Se [acuerda|resuelve] [contarlo como crecimiento|tocar el gong de todos modos]."
      - type: hr_record
        title: "Vacaciones [ilimitadas|sin límite]: [una aclaración|cómo funcionan]"
        from: "Personas y Buena Vibra"
        to: "Todo el personal"
        body:
          - "En {client} las vacaciones son ilimitadas, y nos [enorgullece|inspira] que nadie las haya [tomado|necesitado]."
          - "{a} [preguntó|consultó] por [un viernes|medio día]. Lo [celebramos|honramos], y ya [publicamos la vacante|agendamos una charla sobre compromiso]."
    props:
      - {type: tool, name: "Gong de ventas", observations: "Se toca con cada [venta|mes rentable], y [todavía trae el plástico|ya lo habita una araña]."}
      - {type: notice, name: "Lema de neón", observations: "Decía [FRACASA RÁPIDO|FRACASA MEJOR], hasta que la segunda palabra [se fundió|siguió el consejo]."}
      - {type: fridge, name: "Barril de kombucha", observations: "Lo [instalaron|eligieron] en lugar de [un seguro médico|un área de finanzas], y es lo único aquí que ha madurado."}
      - {type: tablet, name: "Tablero de crecimiento", observations: "La curva sube [sin parar|con fuerza] desde que [le quitaron los ejes|colgaron la pantalla al revés]."}
  - id: manufacturer
    names: ["Troquelados Gorrindo", "Metalúrgica Trupán", "Fundiciones Olarte Brun", "Bridas del Norte", "Talleres Clagor", "Forjas Estanor", "Precisión Brontal", "Industrias Murgal"]
    buildings: ["Planta Perseverancia", "Nave Yunque", "Planta Esfuerzo", "Parque Escoria", "Patio Remache"]
    products: ["bisagras de bronce", "rodamientos", "válvulas de presión", "ruedas de carrito", "abrazaderas", "resortes de puerta", "escuadras de acero", "tapas de desagüe"]
    contact_jobs: ["gerente de planta", "director{me:/a} general", "contralor{me:/a}"]
    intro: "{client} fabrica {product} [desde la era del vapor|desde hace noventa años|desde hace tres crisis y un consultor], [con la misma máquina|sin preguntarse por qué|y nadie se lo ha agradecido]. Allí [miden|revisan] el acero [al grosor de un pelo|a la centésima de milímetro], y [el dinero, a ojo|llevan las cuentas en un clavo]."
    reaction: "{culprit.first}, yo le habría puesto el sello de [calidad|aprobado] [con mi propia mano|sin medir]. La grieta siempre está en la [pieza|fundición] que [se ve bien|nunca hizo ruido]."
    bonus: "[Todo bien apretado|Ni una rebaba], y [no sobró ningún tornillo|no quedaron piezas en la mesa]. Si un día quiere un trabajo [de verdad|honrado], [hay lugar en Inspección|entramos a las seis]."
    despair: "Dos [intentos|tandas], y todo [a la chatarra|fuera de tolerancia]. Lo voy a anotar como [desgaste|viruta] y me voy a [parar junto a la prensa grande|oír algo que sí funcione]."
    noise:
      - type: record
        title: "Reporte de [casi accidente|incidente], [taller|nave dos]"
        fields: {Reporta: "{a}", Lesiones: "[Ninguna|Solo el orgullo|Por definir|Un susto]"}
        body:
          - "El tablero de días sin accidentes [se soltó de la pared|se vino abajo] y cayó [a un palmo|justo detrás] de {b}, que lo estaba actualizando."
          - "[El comité|La comisión de seguridad] no logra decidir si [vuelve a cero|esto cuenta]. [Mientras tanto|Hasta entonces], se ruega [no mirar hacia arriba|evitar la zona segura]."
        stamp: "[SIN MÁS TRÁMITE|ENTERADO|LECCIÓN APRENDIDA|ARCHIVADO CON CUIDADO]"
      - type: it_ticket
        title: "La prensa [tres|vieja] [no arranca|está ofendida]"
        from: a
        to: "Mantenimiento de Planta"
        vars: {fitter: "[don Chema|don Goyo|doña Tere|don Fito]"}
        body:
          - "No [funciona|es la misma] desde que se jubiló {fitter}, y el manual [solo dice que se consulte a {fitter}|está en sueco]."
          - "Actualización: [localizamos|llamamos] a {fitter}, que [dice|revela] que es con una patada, pero cobra [el día|como consultoría] por decir dónde."
      - type: meeting_notes
        title: "[Comisión mixta|Comité de fábrica]: [la pausa del café|el descanso]"
        fields: {Asistentes: "{contact}, {a}, {b}"}
        body:
          - "La gerencia [propuso|planteó] que la pausa empiece [con la sirena|al encender la cafetera]. {a.first} [respondió|sostuvo] que empieza cuando el café [deja de quemar|tiene el color debido], según el convenio de 1974."
          - "Ambas partes cronometraron una [jarra|cafetera] de prueba, con [resultados distintos|dos relojes y algunas palabrotas]. Se [levanta|suspende] la sesión [para tomar café|al sonar la sirena]."
      - type: email
        title: "[Manufactura esbelta|Mejora continua]: [resultados|lo que aprendimos]"
        from: contact
        to: "Todo el personal"
        body:
          - "El consultor de eficiencia ya [se fue|terminó], tras [dibujarle el contorno a cada herramienta|enseñarnos nueve palabras en japonés]."
          - "Su [principal|único] hallazgo es que haríamos más {product} si no estuviéramos [en sus talleres|llenando sus gráficas]. Quien haya [soldado|remachado] su [rotafolio|maletín] al techo, que venga a verme, porque es un trabajo precioso."
    props:
      - {type: notice, name: "Tablero de días sin accidentes", observations: "Solo tiene [un gancho|lugar para un dígito], y [siempre ha bastado|nunca ha sido problema]."}
      - {type: switch, name: "Sirena de la fábrica", observations: "Los jubilados de [todo el barrio|media ciudad] todavía [se ponen de pie|sacan el pan] cuando suena."}
      - {type: box, name: "Vitrina de muestras", observations: "[Sesenta|Ochenta] años de {product} sobre terciopelo, [sin un solo cambio|con el audaz modelo de 1971 al fondo]."}
      - {type: picture, name: "Almanaque de proveedor", observations: "La [belleza|modelo] del mes es una [caja de engranajes|brida], iluminada con buen gusto."}
  - id: family
    names: ["Pargas e Hijos", "Hermanos Tibaldo", "Viuda de Craque e Hijas", "Ucabí y Sobrino", "Familia Vidarrosa", "Mosopo y Mosopo", "Sucesores de Ganavia", "Primos Loberiche"]
    buildings: ["Casa Fundador", "Villa Herencia", "Quinta Mayorazgo", "Pasaje Los Consuegros", "Solar Parentela"]
    products: ["enanos de jardín", "turrones", "pantuflas", "duraznos en almíbar", "relojes de cucú", "velas de cera", "manteles bordados", "caballitos de madera"]
    contact_jobs: ["director{me:/a} por matrimonio", "president{me:e/a} interin{me:o/a}", "gerente general"]
    intro: "{client} vende {product} desde hace [tres|cuatro|cinco] generaciones, [de las cuales dos se hablan|cada una con menos ganas|dos de ellas en tribunales]. [Toda decisión|Todo gasto mayor que una estampilla] [se consulta con|depende de] la Abuela, que [se retiró en 1998|oficialmente no interviene|se comunica con la ceja]."
    reaction: "{culprit.first}, para nosotros usted era [como de la familia|de la casa], y [veo que se lo tomó al pie de la letra|se portó igual que un pariente]. [Alguien|Uno de nosotros] tendrá que decírselo a la Abuela, y [no seré yo|yo voy a estar de viaje]."
    bonus: "¡[Qué minuciosidad|Hasta el último detalle], y [sin ser pariente|sin que nadie llorara]! Tiene que venir [el domingo|al próximo bautizo] y [decirnos quién tiene los cubiertos|echarle un ojo al testamento]."
    despair: "Haremos lo que esta familia [hace siempre|sabe hacer]: [no hablar nunca del tema|sacarlo cada Navidad]. [Ya decía|Bien dijo] la Abuela que [de afuera no viene nada bueno|a mí no había que darme firma]."
    noise:
      - type: meeting_notes
        title: "[Junta directiva|Sesión del consejo], [en el comedor|de sobremesa]"
        fields: {Levanta el acta: "{a}", Disculpas: "[Nadie las ofreció|Se esperan desde 1989|Se exigieron|No se aceptaron]"}
        body:
          - "A la [propuesta|moción] de [tener página web|cambiar la etiqueta] se respondió preguntando quién se quedó con el piano."
          - "El Tío de Ventas [renunció|se fue dando un portazo], [como de costumbre|y volvió para el postre]. La Abuela [parecía dormida|no asistió], y [ganó la votación|votó en contra]."
      - type: email
        title: "[Bienvenida|Un aplauso] a nuestro nuevo jefe de [estrategia|innovación]"
        from: contact
        to: "Todo el personal"
        body:
          - "Tras [una búsqueda internacional|un riguroso concurso abierto], el puesto recayó en el [bisnieto|descendiente más joven] del fundador."
          - "Aporta [un año sabático|casi toda una licenciatura] y una ignorancia [fresca|total] en materia de {product}. {a.first} [le enseñará el oficio|hará el trabajo], y se le ruega no [despertarlo|usar palabras largas]."
      - type: chat
        title: "El [sillón|asiento] del fundador, [urgente|tenemos un problema]"
        messages:
          - {from: a, text: "Hay un [mensajero|cliente] [sentado|descansando] en el sillón del fundador."}
          - {from: b, text: "Nadie [se sienta ahí|lo toca] desde [el velorio|1976]."}
          - {from: a, text: "Dice que está [cómodo|algo húmedo], y ya [lo reclinó|movió el cojín]."}
          - {from: c, text: "[Pongan el retrato contra la pared|Bajen las persianas] y [sáquenlo por el patio|ni una palabra a nadie]."}
      - type: record
        title: "[Reglas|Normas] de la casa, [con enmiendas|según se heredaron]"
        table:
          columns: ["Regla", "Motivo"]
          rows:
            - ["A las dos Tías no se les [sienta juntas|copia en un mismo correo|pregunta la edad|sirve a la vez]", "[El prendedor|La boda|Ellas saben|El terreno]"]
            - ["Nada se pinta de [verde|lila|amarillo|beige]", "El fundador [tuvo un sueño|perdió una apuesta|le tomó manía|fue marino]"]
            - ["No se dice la palabra [sucesión|retiro|fusión|moderno]", "[La Abuela|La Abuela oye muy bien|Orden médica|Ver la última Pascua]"]
    props:
      - {type: picture, name: "Retrato del fundador", observations: "Los ojos siguen a la gente [por todo el cuarto|hasta la puerta] y [preguntan qué horas son estas|le descuentan un cuarto de hora]."}
      - {type: notice, name: "Árbol genealógico", observations: "Sirve también de [organigrama|lista de evacuación], y una rama fue [podada con tijeras|tapada con una estampita]."}
      - {type: box, name: "Urna en la repisa", observations: "El [segundo|difunto] presidente todavía [cuenta para el quórum|tiene el once por ciento]."}
      - {type: notes, name: "Estaturas en el marco", observations: "Cada director está marcado a lápiz, desde los [tres|cuatro] años hasta [su nombramiento, a los nueve|la primera demanda]."}
  - id: giant
    names: ["Grupo Omnivasto", "Consolidada de Todo", "Corporación Panmeridiana", "Ubicuor Internacional", "Totalísima Mundial", "Magnavera Global", "Industrias Unipliego", "Consorcio Agregón"]
    buildings: ["Torre Nueve", "Plaza Sinergia", "Campus Oriente", "Nodo Regional Cuatro", "Torre Alineación"]
    products: ["paneles de techo", "toallas de papel", "cartuchos de tinta", "aromatizantes", "sillas de oficina", "lámparas fluorescentes", "dispensadores de jabón", "extractores de aire"]
    contact_jobs: ["vicepresident{me:e/a} regional adjunt{me:o/a}", "jef{me:e/a} interin{me:o/a} de cumplimiento", "director{me:/a} sénior de controles"]
    intro: "{client} [opera en noventa países|tiene más personal que algunos ejércitos|posee cuatrocientas empresas], [en parte sin querer|hasta donde sabe|y una vez se demandó por error]. Usted va a la [división|unidad|filial] de {product}, que la casa matriz [cree haber vendido|visitó una vez por equivocación|tiene registrada como estacionamiento]."
    reaction: "{culprit.first}, esto [contraviene|infringe] [al menos cuatro de nuestros|nuestros siete] Valores, y usted tomó el curso. Su despido procederá [en cuanto|apenas] [sepamos a quién le reporta|aparezca el formulario]."
    bonus: "Esto [supera las expectativas|es sobresaliente], calificación que [no tengo permitido otorgar|el sistema no ofrece]. [Recibirá|Voy a solicitarle] [una insignia electrónica|un agradecimiento, sujeto a aprobación]."
    despair: "[A nivel de grupo|Desde la casa matriz] la pérdida [se redondea a cero|ni se ve], [igual que yo|como todos nosotros]. La van a [reorganizar|trasladar de división en división] hasta que [no sea de nadie|se vuelva un activo intangible]."
    noise:
      - type: email
        title: "[Simplificamos|Agilizamos] nuestra [estructura|organización]"
        from: "Transformación Corporativa"
        to: "Todo el personal"
        body:
          - "Para [reducir|recortar] el número de niveles, se creó un nivel [que lo supervise|por encima de los demás]."
          - "{a} tiene ahora línea punteada con {b}, que tiene línea [discontinua|ondulada] con [una vacante|un señor en otro huso horario]. Si [descubre|resulta] que usted es su propia jefatura, [bríndese apoyo|agéndese una reunión]."
      - type: it_ticket
        title: "[Sin acceso al|No abre el] portal para [problemas del portal|reportar falta de acceso]"
        from: a
        to: "Mesa de Ayuda Global"
        fields: {Prioridad: "[Crítica baja|Urgente, algún día|Dorada, diferida|La mayor de las menores]"}
        body:
          - "El portal me [pide|indica] que [levante un reporte|solicite ayuda] en el portal."
          - "Respuesta: como no [tenemos noticias suyas|vemos actividad] en el portal, [suponemos que es feliz|lo registramos como caso de éxito]."
        stamp: "[RESUELTO|CERRADO|META CUMPLIDA|UN PLACER]"
      - type: hr_record
        title: "Encuesta de [clima|compromiso]: [ustedes hablaron|los escuchamos]"
        table:
          columns: ["Ustedes dijeron", "Nosotros hicimos"]
          rows:
            - ["[No más|Menos] [encuestas|consultas], por favor", "[Una encuesta para saber cuáles|Una encuesta de seguimiento|Una más corta, semanal|Ahora se llaman pulsos]"]
            - ["El sueldo [es bajo|no alcanza|preocupa|da risa]", "[Un taller de ahorro|Fruta|Nueva tipografía|Quitamos la pregunta]"]
            - ["Nadie [sabe mi nombre|sabe que estoy aquí|me ha hablado|lee esto]", "Gracias, [Valioso Recurso|NOMBRE|participante|Insertar Nombre]"]
      - type: chat
        title: "[La gente|Ese equipo] [del fondo|tras la mampara]"
        messages:
          - {from: a, text: "¿[Alguien sabe|Tienen idea de] qué hacen los [de la mampara|del fondo]?"}
          - {from: b, text: "[Pregunté|Fui a ver], y [también venden {product}|son nuestra principal competencia]."}
          - {from: c, text: "Los [compramos|adquirimos] hace [seis|nueve] años, pero el anuncio sigue en Jurídico."}
          - {from: a, text: "¿[Entonces|Y ahora] [dejamos de quitarles clientes|les avisamos]?"}
    props:
      - {type: notice, name: "Organigrama", observations: "Es la hoja [14|31] de [200|340], y en ella no manda nadie."}
      - {type: picture, name: "Foto del presidente global", observations: "El marco [se abre por un lado|tiene broche rápido], [para ganar tiempo|y detrás hay otros tres]."}
      - {type: tool, name: "Relojes del mundo", observations: "Dan la hora de [cinco|seis] ciudades donde [su solicitud también está pendiente|el problema es de otro]."}
      - {type: book, name: "Glosario de siglas", observations: "Se le [conoce como|llama] el GDS, sigla que [no incluye|ahí significa otras dos cosas]."}
  - id: charity
    names: ["Fundación Tercer Aire", "Codo Amigo", "Fundación Modesta Esperanza", "Colecta Frente Cálido", "Amigos de los Traspapelados", "Fondo Algo es Algo", "Adelante Despacito", "Obra Puntada a Tiempo"]
    buildings: ["Casa Benevolencia", "Villa Limosna", "Quinta Legado", "Pasaje Templanza", "Hogar Kermés"]
    products: ["mantas de lana", "termos", "lámparas de lectura", "bastones", "cuadernos escolares", "botiquines", "catres plegables", "radios de manivela"]
    contact_jobs: ["tesorer{me:o/a} honorari{me:o/a}", "president{me:e/a} del patronato", "director{me:/a}"]
    intro: "{client} [lleva|reparte|hace llegar] {product} a la gente necesitada, [por conducto de once comités|a fuerza de rifas|y pide perdón por la demora]. Su [único|principal|gran] control financiero es [que todos son muy buenos|una lata con tapa|la fe en que nadie sería capaz], y [les apena muchísimo habernos llamado|le hornearon algo]."
    reaction: "Ay, {culprit.first}, no es enojo, es [decepción|tristeza], y [ahora veo que también es enojo|no, resulta que es furia]. ¿Sabe cuántas [rifas|caminatas benéficas] [son|fueron] eso, y bajo la lluvia?"
    bonus: "Ha sido usted [una bendición|un ejemplo de esmero], y no [podemos pagarle más|tenemos nada que darle]. Le pondremos su nombre a [una banca|la cafetera|un estante], [hasta que lo pida un donante|a lápiz]."
    despair: "Seguro que [hizo lo que pudo|la intención era buena], que es lo que [les decimos a todos|ponemos en cada informe]. [Haremos|Habrá que hacer] [otra rifa|otra kermés], [desde hoy mismo|y pensar bien de todo el mundo]."
    noise:
      - type: meeting_notes
        title: "[Patronato|Subcomité de finanzas]: [el tema de las galletas|refrigerios]"
        fields: {Asistentes: "{contact}, {a}, {b}"}
        body:
          - "El [informe anual|presupuesto anual] se aprobó en [dos minutos|lo que tardaron en sentarse]."
          - "Las dos horas [siguientes|restantes] se dedicaron a si las galletas [de chocolate|rellenas] dan un mensaje equivocado. {a.first} [opinó|advirtió] que las simples [transmiten desesperanza|son excluyentes]. Se [remite|traslada] a [una mesa de trabajo|la próxima sesión], con galletas."
      - type: email
        title: "Un [generoso|conmovedor] [legado|testamento]"
        from: a
        to: contact
        vars: {pet: "[loro|chivo|burro|pavo real]"}
        body:
          - "La [buena|feliz] noticia es que una [benefactora|donante de toda la vida] nos dejó todo. Todo [resulta ser|consiste en] un {pet}, [de excelente salud|con carácter]."
          - "Es un donativo con destino fijo, así que el {pet} solo puede [usarse en|aplicarse a] [fines educativos|obras de infraestructura]. {b.first} ya le está [redactando|preparando] [un perfil de puesto|un informe de impacto]."
      - type: chat
        title: "[Premios|Inventario] de la [rifa|tómbola]"
        messages:
          - {from: a, text: "[Llegaron|Nos donaron] otra vez las [sales de baño|copas de recuerdo]."}
          - {from: b, text: "Es su [novena|décima] rifa, y ya recaudaron más que [la cena de gala|nuestra madrina]."}
          - {from: c, text: "¿Y si [alguien|quien gane] [las abre|se las queda]?"}
          - {from: b, text: "[Está|Figura] en la matriz de riesgos, [en rojo|arriba de incendio]."}
      - type: record
        title: "Solicitud de [subsidio|fondos]: [comentarios|dictamen]"
        from: "Comité de Subsidios"
        to: contact
        body:
          - "El comité [reconoce|acepta] que la gente necesita {product} y que ustedes cumplen, pero [no lo encuentra innovador|observa que ya lo dijeron el año pasado]."
          - "No podemos financiar [esa labor|lo que hacen], pero sí [un estudio|un foro] sobre por qué se suspendió. [Vuelvan a postular|Presenten otra solicitud] [en cuarenta páginas|antes de ayer al mediodía]."
        stamp: "[RECHAZADO CON CARIÑO|OTRA VEZ SERÁ|CON PESAR|CUPO LLENO]"
    props:
      - {type: notice, name: "Termómetro de la colecta", observations: "El rojo llega [apenas sobre el bulbo|a un tercio], donde se acabó [el marcador|la buena voluntad]."}
      - {type: picture, name: "Cheque gigante", observations: "Costó más [imprimirlo|enmarcarlo] que lo que [dice|dio el donante]."}
      - {type: box, name: "Alcancías de colecta", observations: "Han rendido [botones|monedas extranjeras], [un diente|una pastilla de menta] y algunos consejos."}
      - {type: suitcase, name: "Disfraz de la mascota", observations: "La cabeza [del tejón|de la nutria] se guarda aparte, [mirando a la pared|desde lo de la escuela]."}
