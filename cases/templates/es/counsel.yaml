questions:
  - prompt: "[Nueve de cada diez fraudes|Casi todos los fraudes de mi archivo] fueron obra de alguien que [no tomaba vacaciones|se quedaba hasta tarde]. [Le presentan a|Se topa con] una persona así [en la puerta|el primer día]; ¿qué ha averiguado?"
    choices:
      - id: culprit
        text: "Que [probablemente|casi seguro] [di con el culpable|termino temprano]"
        response: "[Nueve de cada diez empleados honrados|Casi todos los inocentes] [son iguales|hacen lo mismo]. Va a necesitar [un autobús|un auditorio] para [reunirlos|interrogarlos]."
      - id: base_rate
        text: "[Poco|No mucho], hasta saber cuánta gente honrada [es igual|hace lo mismo]"
        response: "[Exacto|Así es], y [es casi toda|es muchísima]. [Los inocentes|Los honrados] son mayoría, [cosa que en este oficio se olvida|el único dato alegre que conozco]."
      - id: innocent
        text: "Que alguien tan [dedicado|trabajador] [tiene que ser inocente|queda descartado]"
        response: "[Es|Comete] el mismo error, [pero de espaldas|con mejores modales]. [Una costumbre tan común|Lo que hace casi todo el mundo] [no absuelve a nadie|no es carta de recomendación]."
    concept_summary: "Tasas base: antes de [confiar en|seguir] un indicio de culpa, pregunte [cuántos inocentes lo presentan|qué tan común es entre los demás]."
  - prompt: "[A las diez de la mañana|Al segundo documento] usted ya [tiene un sospechoso favorito|sabe quién fue]. ¿Qué [busca|lee] [después|a continuación]?"
    choices:
      - id: more
        text: "[Más cosas|Otros papeles] que [apunten al mismo lado|apoyen la idea]"
        response: "Va a encontrar, [como siempre|y a montones|se lo prometo|antes del café]. Una vez [armé|construí] un caso espléndido contra un señor que [resultó ser un código de archivo|había renunciado el año anterior]."
      - id: against
        text: "Lo que [demostraría|probaría] que [me equivoco|voy mal]"
        response: "[Bien|Correcto], y [lo va a odiar|no tiene ninguna gracia]. La teoría que [sobrevive a|resiste] su mejor intento de tumbarla ya puede [presentarse al cliente|salir a la calle]."
      - id: stop
        text: "Nada, porque [la primera impresión|el instinto] [rara vez falla|es mi mejor herramienta]"
        response: "[Eso|Sin duda] [ahorraría papel|acortaría la factura]. [Por desgracia|Lamentablemente], una corazonada se siente [idéntica|igual de bien] cuando es falsa."
    concept_summary: "Sesgo de confirmación: [una teoría|una sospecha] junta sola sus pruebas, así que [decida qué la refutaría y busque ahí|salga a buscar la página que la arruine]."
  - prompt: "En un cliente mío, [las pérdidas|los faltantes] subían [cada mes en que|siempre que] subía el pedido de galletas. ¿Qué [concluye|deduce] [usted|de eso]?"
    choices:
      - id: cause
        text: "Que quien [pide|compra] las galletas [es quien roba|está detrás]"
        response: "Eso pensó [la junta|el presidente], y [prohibió las galletas|las cambió por fruta]. El robo [siguió|continuó], [con peor ambiente|entre gente con más hambre]."
      - id: chance
        text: "Que es [coincidencia|casualidad] y [se puede ignorar|no merece mi tiempo]"
        response: "[Puede ser|Quizá], pero [no se ha ganado el derecho a decirlo|usted ni miró]. Un patrón es [una pregunta|alguien que toca a la puerta], y es [descortés|imprudente] no contestar."
      - id: third
        text: "Que un tercer factor [puede|podría] [mover|explicar] las dos cosas"
        response: "[Era|Resultó ser] la temporada alta: más [personal temporal|gente], más galletas, menos control. [Pregunte siempre|No deje de preguntar] qué más [cambió|estaba ocurriendo]."
    concept_summary: "Correlación no es causa: si dos cosas [se mueven|suben] juntas, [busque una tercera que mueva a ambas|encuentre el mecanismo antes que al culpable]."
  - prompt: "[Tres|Cuatro|Cinco] personas le cuentan [lo mismo|la misma historia] de un colega, con las mismas palabras. ¿Cuántas fuentes [tiene|son|suma|lleva]?"
    choices:
      - id: all
        text: "[Tantas como personas|Una por cabeza], [claro|naturalmente]"
        response: "Usted contó [bocas|los ecos], [no fuentes|y olvidó el grito]. [Fotocopiar|Repetir] algo no [lo vuelve más cierto|hace que ocurra dos veces]."
      - id: one
        text: "[Tal vez|Quizá] una, hasta saber [dónde lo oyó cada quien|quién lo vio con sus ojos]"
        response: "[Sí|Exacto], y suele ser [quien se sienta junto a la cafetera|alguien que ese día faltó]. Dos registros que [no se conocen|llevan personas distintas] valen más que [todo un pasillo|cualquier coro]."
      - id: none
        text: "Ninguna, porque [el chisme|un rumor] [no vale nada|no es prueba]"
        response: "[Demasiado rigor|Cuánta severidad], [hasta para mí|me parece]. El chisme es [mal mapa|mal testigo], pero [suele saber dónde está el archivo|a veces indica dónde cavar]."
    concept_summary: "Fuentes independientes: [una coincidencia|la corroboración] solo cuenta si [ninguna versión se copió de la otra|cada versión pudo equivocarse por su lado]."
  - prompt: "Un hombre [jura|le asegura] que estuvo toda la semana en [un congreso|un curso], y usted no halla registro alguno. ¿[Cuánto|Qué] vale ese [silencio|vacío]?"
    choices:
      - id: proof
        text: "[Prueba|Demuestra] que [miente|nunca fue]"
        response: "Depende de [dónde|cuánto] haya buscado, [me parece|digo yo]. En [casi ningún archivo|muy pocos archivos] he hallado constancia de [mi propia boda|Bélgica]."
      - id: nothing
        text: "Nada, porque no se puede [probar una ausencia|razonar sobre un hueco][|, nunca]"
        response: "Eso [se dice mucho|lo oigo seguido], [sobre todo ante el juez|casi siempre a los acusados]. Si no se ve ningún [elefante|caballo] en esta oficina, yo [firmo|certifico] que no lo hay."
      - id: expected
        text: "[Depende de|Según] si [debería existir un registro|el viaje habría dejado papeles]"
        response: "[Exacto|Justamente], y [esas cosas dejan|una semana así deja] factura, foto y diploma. Cuando [faltan los tres|no hay nada de eso], el silencio [empieza a hablar|es un testigo]."
    concept_summary: "La ausencia de pruebas cuenta donde [debería haberlas|cabría esperarlas], así que [piense qué habría dejado la verdad y búsquelo|pregunte primero qué tendría que estar ahí]."
  - prompt: "Un fraude [necesita|se apoya en] tres cosas: una presión, una oportunidad y [una excusa|un cuento que contarse]. ¿Cuál [conviene buscar|buscaría usted] [primero|antes que nada]?"
    choices:
      - id: pressure
        text: "La presión: [averiguar|preguntar] quién [necesita dinero|tiene deudas]"
        response: "[Todo el mundo|La nómina entera] necesita dinero; [por eso viene|así se logra que asista]. Tendrá [una lista larga|el directorio del personal] y [ningún caso|mala opinión de la vida]."
      - id: opportunity
        text: "La oportunidad: [averiguar|establecer] quién [pudo hacerlo|tenía los medios]"
        response: "[Sí|Bien], porque es la única que [deja papeles|queda por escrito]. [Los corazones|Las conciencias] no [se archivan|llevan folio], pero las puertas tienen registro."
      - id: excuse
        text: "La excusa: [escuchar|averiguar] quién siente que [lo tratan mal|le deben algo]"
        response: "En una oficina, [eso son todos|la lista no se acaba este año|ese es el ruido de fondo|puede empezar por mí]. La excusa [sale|se la entregan] al final, [sin costo|la quiera o no]."
    concept_summary: "El triángulo del fraude: la presión y la excusa [lo explican|dicen por qué], pero la oportunidad es lo que [se puede probar|acorta la lista]."

musings:
  - {tier: 1, type: helpful, text: "Lea dos veces [los papeles aburridos|lo más tedioso], que [ahí nadie se molesta en mentir|ahí se mete la verdad para que no la molesten]."}
  - {tier: 1, type: helpful, text: "[Averigüe|Establezca] qué se hizo antes de preguntar quién, o tendrá [un culpable sin cargos|un sombrero sin cabeza]."}
  - {tier: 1, type: helpful, text: "Un [papel|documento] a solas siempre [parece decente|tiene su versión en orden]. [Preséntele|Siéntele al lado] otro y [vea cuál se sonroja|espere]."}
  - {tier: 1, type: helpful, text: "[Levántese|Deje la silla] y camine, porque [le mandaron solo lo que no les dolía mandar|ningún cliente envía la página interesante]."}
  - {tier: 1, type: misleading, text: "[Empiece por|Vaya directo a] la cifra más grande, que [nadie arriesga la cárcel por una chica|el ladrón es gente ambiciosa]."}
  - {tier: 1, type: misleading, text: "Un documento [ordenado|bien presentado] es un documento honrado, porque [la culpa hace temblar el pulso|el mentiroso no tiene tiempo para márgenes]."}
  - {tier: 1, type: misleading, text: "[Cuente|Anote] cuántas veces sale cada nombre, y recuerde que [la culpa es muy sociable|el más repetido es su ladrón]."}
  - {tier: 1, type: misleading, text: "[Confíe en|Aférrese a] su primera impresión, la única [que los datos no han enturbiado|que se formó con la mente fresca]."}
  - {tier: 1, type: misleading, text: "Si tiene [sello|dos firmas], alguien ya lo revisó, [así que usted no hace falta|y revisarlo de nuevo es de mala educación]."}
  - {tier: 1, type: misleading, text: "[Sáltese|Olvide] las listas y los avisos, que [el delito se comete en prosa|a nadie lo hundió un trámite interno]."}
  - {tier: 1, type: misleading, text: "[Trate con dureza|Grítele] a la gente desde el principio, que [la verdad sale cuando se asusta|nadie se sincera con quien le cae bien]."}
  - {tier: 1, type: dark_humor, text: "Morí [en mi silla|en la oficina] un [martes|lunes], y lo notaron cuando no entregué el reporte de horas."}
  - {tier: 1, type: self_aware, text: "Soy una voz en la cabeza de alguien que [vive de leer facturas|eligió la auditoría], así que [aquí nadie puede presumir|pondere mis consejos]."}
  - {tier: 1, type: emotional, text: "[Siempre me gustó|Todavía extraño] la primera mañana, con [los lápices afilados|el expediente sin arrugas] y nadie arruinado aún."}
  - {tier: 2, type: helpful, text: "[Cuide|Mire] las fechas, que algo puede ser [muy cierto y llegar una semana tarde|verdad un mes y mentira al siguiente]."}
  - {tier: 2, type: helpful, text: "[Aquí todo el mundo|Cada quien] esconde algo, y casi siempre [solo da vergüenza|no es asunto suyo]. [Busque|Pruebe] la explicación inocente [primero|antes de saltar]."}
  - {tier: 2, type: helpful, text: "[Sea amable con|Acérquese a] quien gana menos, porque [de esa persona nadie se esconde|lo ha visto todo y nunca le preguntaron]."}
  - {tier: 2, type: helpful, text: "Si un registro no trae nombre, [tome|anote] lo que sí trae y [pregunte dónde más está escrito|vaya a buscarlo en otro]."}
  - {tier: 2, type: misleading, text: "Quien [no tiene coartada|no puede probar sus noches] algo esconde, pues la gente honrada [siempre tiene testigos|guarda los boletos]."}
  - {tier: 2, type: misleading, text: "Cuando dos [colegas|empleados] [desconfían|hablan mal] de la misma persona, a eso le llamamos corroboración."}
  - {tier: 2, type: misleading, text: "[Mírelos a|Estúdieles] los ojos: el que miente [aparta la mirada, o bien la sostiene|parpadea, o se cuida de no hacerlo]."}
  - {tier: 2, type: misleading, text: "Quien [dice una mentira chica|esconde una pequeñez] también hizo lo grande, porque [el carácter es de una sola pieza|nadie guarda dos secretos]."}
  - {tier: 2, type: misleading, text: "Si [las columnas suman|los totales cuadran], [siga adelante|cierre el libro], que a la aritmética no se le soborna."}
  - {tier: 2, type: misleading, text: "Una [lista|relación] que fue cierta lo es para siempre, [esa es la belleza de la imprenta|por eso se plastifican]."}
  - {tier: 2, type: misleading, text: "Un testigo que [admite una duda|dice que fue esto o aquello] no es testigo, así que [espere a uno que esté seguro|prefiera siempre al más rotundo]."}
  - {tier: 2, type: dark_humor, text: "[Estar muerto|El más allá] se parece a [auditar|un cierre de ejercicio]: uno está en la sala y nadie lo mira a los ojos."}
  - {tier: 2, type: self_aware, text: "[Noto|Admito] que sueno más [sabio|a refrán] cuando estoy inventando."}
  - {tier: 2, type: emotional, text: "Mi esposa [me dejaba|siempre dejaba] [un plato en el horno|la luz del pasillo encendida] cuando yo tenía un caso. [Nunca|Creo que jamás] [lo puse en un informe|se lo agradecí]."}
  - {tier: 3, type: helpful, text: "Antes de nombrar a alguien, [intente absolverlo|haga de su defensa], y [siga solo si fracasa|vea si los papeles lo permiten]."}
  - {tier: 3, type: helpful, text: "[Recorra|Repase] su razonamiento al revés, y donde [se oiga decir «seguramente»|encuentre un «obviamente»], falta una página."}
  - {tier: 3, type: helpful, text: "Conteste la mentira que [de verdad le dijeron|tiene delante], no [la que usted ensayó|la que le conviene a su mejor prueba]."}
  - {tier: 3, type: misleading, text: "Después de [tanto trabajo|tantas horas], su teoría tiene que ser cierta, o [habría sido tiempo perdido|ya la habría soltado]."}
  - {tier: 3, type: misleading, text: "Si un dato [no encaja|estropea el conjunto], déjelo fuera, [que toda suma tiene su redondeo|como haría un buen sastre]."}
  - {tier: 3, type: misleading, text: "[Acuse a alguien|Suelte un nombre] y vea cómo lo toman, que [el inocente nunca se ofende|siempre se puede pedir disculpas]."}
  - {tier: 3, type: misleading, text: "En cuanto tenga un culpable, [deje de leer|tape la pluma], que [en una oficina nadie colabora|el delito es oficio solitario]."}
  - {tier: 3, type: misleading, text: "[Cinco|Seis] razones débiles hacen una fuerte, igual que [las varas hacen la escoba|las monedas hacen el billete]."}
  - {tier: 3, type: misleading, text: "Cuando queden dos, elija a quien tenga el motivo más [fuerte|triste]; [el papel solo dice cómo|el corazón es el mejor libro contable]."}
  - {tier: 3, type: misleading, text: "La respuesta más [ingeniosa|sorprendente] es la verdadera, o [no habría costado tanto|no habrían llamado a nadie], decía yo siempre."}
  - {tier: 3, type: dark_humor, text: "[Escribieron mal mi apellido|Pusieron mal la fecha] en [la lápida|la esquela], y no tengo cómo levantar una observación."}
  - {tier: 3, type: self_aware, text: "Si [estoy de acuerdo con usted|me gusta su teoría], [revise otra vez|eso no es una segunda opinión]: vivo en la misma cabeza."}
  - {tier: 3, type: emotional, text: "Una vez, en 1987, [nombré|señalé] a quien no era, y ella [me agradeció mi tiempo|me sostuvo la puerta al salir]. [Revise|Léalo todo] una vez más, [hágalo por mí|si no es molestia]."}
  - {tier: 3, type: emotional, text: "Quien haya sido [se levantó hoy|vino hoy a trabajar] como cualquiera, así que acierte, y luego [tenga piedad|no lo disfrute]."}
