### Los textos de la interfaz, en Fluent (projectfluent.org). Los de cada caso están en su carpeta.

## En todas partes

game-title = Office Detective
page-title = { $case } · { game-title }
close = Cerrar
cancel = Cancelar
done = Listo
quoted = “{ $text }”
you = Usted
the-client = El cliente
points = { $tenths ->
    [0] { $whole }
   *[other] { $whole }.{ $tenths }
}
date = { $day } de { $month } de { $year }
date-short = { $day } { $month }
date-month = { $month } de { $year }
month = { $month ->
   *[1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
    [12] diciembre
}
month-short = { $month ->
   *[1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
    [12] dic
}

## La lista de casos

shelf-firm = Adeyemi y Cía. · Auditoría forense
shelf-tagline = Alguien se quedó con el dinero. Lea los papeles, haga preguntas y demuestre quién fue.
shelf-fiction = Todo esto es ficción. Cada empresa, persona y gasto es inventado.
shelf-begin = Tomar el caso
shelf-continue = Continuar
shelf-review = Ver cómo terminó
shelf-stars = Dificultad: { $stars } de 5
shelf-level = { $level ->
   *[1] Pasante
    [2] Asistente
    [3] Sénior
    [4] Gerente
    [5] Titular
}
shelf-retired = Primera edición
season-title = La temporada
season-episode = Caso { $number }
season-solved = La temporada: { $solved } de { $count } cerrados
season-rank = Su categoría: { $rank }
season-no-rank = Aspirante
season-keepsakes = Lo que tiene sobre la señora Dunn: { $held } de { $count }
shelf-minutes = Unos { $minutes } min
shelf-best = Mejor puntaje: { $score }
shelf-progress = { $percent }% explorado
shelf-set-aside = Exportar partida apartada { $number }
shelf-missing = Aquí no hay ningún caso llamado “{ $id }”.
shelf-no-index = No se pudieron cargar los casos
shelf-broken = El caso de “{ $folder }” no se puede jugar
shelf-same-id = Otro caso tiene el id “{ $id }”. Dele a este uno propio.
shelf-opening = Abriendo el expediente…
fetch-again = Reintentar
fetch-offline = Eso aún no está guardado en este navegador, y no hay conexión para descargarlo. Conéctese e inténtelo de nuevo.
shelf-not-opened = No se pudo abrir el caso
shelf-licences = Licencias
fetch-failed = No se pudo cargar { $path } ({ $why }). Revise su conexión y recargue la página.
fetch-cut-short = { $path } llegó dañado. Recargue la página para pedirlo de nuevo.
open-folder = Abrir una carpeta
open-studio = Escribir un caso (en inglés)
link-title = Un caso de otro sitio
link-question = Este enlace ofrece un caso, o un estante de casos, de { $host }. No lo escribimos nosotros. ¿Desea descargarlo?
link-no-address = Este enlace no contiene ninguna dirección web.
link-agree = Descargarlo
link-failed = No se pudo descargar ({ $why }). Revise la dirección y su conexión. El servidor debe permitir que otros sitios lo lean (CORS).
link-unknown = No es un caso empaquetado ni un estante. El enlace debe llevar al archivo mismo, no a una página sobre él.
link-damaged = Este estante está dañado: { $why }
link-too-long = Un estante admite { $cases } casos, cada uno con una dirección de hasta { $characters } caracteres.
link-shelf = Un estante de { $host }
link-get = Obtener
link-get-case = Obtener: { $title }
link-refresh = Buscar casos nuevos
link-remove = Quitar este estante
hand-in = Entregar
hand-in-what = El archivo contiene su partida tal como está: su informe, su razonamiento, su tiempo y sus pistas de ayuda. Entréguelo a su docente.
hand-in-name = Su nombre
hand-in-download = Descargar el archivo para entregar
open-how = O suelte aquí un caso empaquetado, una partida exportada, la carpeta de un caso o escenarios de Break Escape. Se queda en este navegador.
open-busy = Leyendo…
open-scenario = Escenario
open-warnings = { $count ->
    [1] Una advertencia
   *[other] { $count } advertencias
}
open-remove = Quitarlo de la lista
open-nothing = Ahí no hay nada que jugar
open-nothing-why = La carpeta de un caso tiene un case.yaml, un caso empaquetado sale de “casekit pack” y un escenario es un archivo JSON con startRoom.
open-unreadable = No se pudo leer { $path }.
open-not-kept = “{ $name }” se puede jugar ahora, pero no se pudo guardar para la próxima vez
open-file = Abrir un caso o una partida
open-remove-warning = Este navegador dejará de guardar el caso. La partida se conserva, por si vuelve a abrirlo.

## Alrededor de un caso

header-tabs = Partes del caso
header-client = Ir al cliente
header-resume = Volver a la acusación
header-result = El resultado
header-saved = Guardado
header-not-saved = Sin guardar
tab-dossier = Expediente
tab-notebook = Libreta { $count }
tab-leads = Indicios
tab-site = Oficinas
tab-board = Tablero
tab-report = Informe
menu = Menú
menu-briefing = El encargo y la señora Adeyemi
menu-cases = Todos los casos
menu-restart = Empezar de nuevo
menu-restart-warning = Su libreta y su informe irán a la trituradora. Su mejor puntaje se conserva.
menu-give-up = Rendirse
menu-give-up-warning = El caso termina sin puntaje, y entonces podrá saber qué pasó en realidad.
menu-keys = Teclas: / busca, ↑ y ↓ recorren los documentos, del 1 al 9 responden a un testigo, Esc cierra.
toast-arrived = { $count ->
    [1] Documento nuevo
   *[other] { $count } documentos nuevos
}
toast-arrived-titles = { $others ->
    [0] { $title }
   *[other] { $title }, y { $others } más
}
dock = Mensajes
toast-close = Cerrar este aviso
toast-old-language = Lo que se dijo antes de cambiar de idioma queda tal como se dijo.
toast-message = Mensaje · { $name }
toast-witness = Nuevo testigo
toast-noted = Anotado en su libreta

## El encargo

mentor-name = Señora Adeyemi
mentor-role = Su mentora
briefing-caption = El encargo
caveat-stories = { $count ->
    [1] Falta una conversación.
   *[other] Faltan { $count } conversaciones.
} Un escenario las guarda en archivos aparte, así que abra su carpeta entera.
caveat-unwinnable = Este escenario no se puede ganar aquí: { $why }.
caveat-left-out = Usa partes de Break Escape que este juego no tiene: { $parts }.
briefing-enter = Entrar
mentor-ask = Pregunte sobre el método
mentor-declines = Si yo supiera eso, la factura la mandaría yo. Pregúnteme cómo averiguarlo.
mentor-shrugs = Sé de método, y de esta empresa, nada. Pregúnteme por dónde empezar, o cómo distinguir una buena prueba de una mala.
# Maneras de preguntar por cada tema, separadas por barras.
mentor-asked = { $topic ->
    [base_rates] tasas base|qué tan común, frecuente o raro es esto|esto es inusual o es normal|las probabilidades, qué tan probable es
    [confirmation_bias] sesgo de confirmación|tengo una teoría, una sospecha o una corazonada|y si me equivoco|estoy seguro, estoy segura, no tengo dudas|sacar conclusiones apresuradas
    [correlation] correlación y causalidad|es una coincidencia|es casualidad, azar o suerte|dos cosas pasaron al mismo tiempo|un patrón demuestra una causa
    [independent_sources] fuentes independientes|cuántas pruebas o evidencias son suficientes|basta con un solo documento|corroborar un rumor o un chisme|distinguir una buena prueba de una mala
    [absence] ausencia de pruebas|falta algo|no hay registro ni rastro|no encontré nada
    [fraud_triangle] el triángulo del fraude|por qué la gente roba o comete fraude|motivo y oportunidad|qué clase de persona estafa o hace trampa
    [witnesses] cómo entrevistar o interrogar a un testigo|no quieren hablar conmigo|ganarme su confianza|un testigo miente o está mintiendo
    [report] cómo escribir el informe|qué pruebas citar|cuándo puedo acusar|cómo se calcula el puntaje o la puntuación
   *[start] por dónde empiezo|qué hago primero|no sé cómo seguir, me atasqué o me perdí|qué estoy buscando|algún consejo o ayuda
}
mentor-says = { $topic ->
    [base_rates] Antes de llamar rara a una cosa, averigüe cuántas veces les pasa a los inocentes. Casi todos los pagos atrasados están solo atrasados. Mire primero los casos aburridos, para saber qué cara tiene lo aburrido.
    [confirmation_bias] En cuanto tenga un favorito, todas las páginas parecerán darle la razón. Así que anote qué esperaría encontrar si se equivocara, y vaya a buscar eso.
    [correlation] Dos cosas que ocurren juntas pueden tener detrás una tercera, o nada en absoluto. Pregúntese cómo pudo una causar la otra, y luego encuentre el papel donde se ve.
    [independent_sources] Tres personas que repiten un rumor son una sola fuente. Lo que hace falta son dos papeles, escritos por manos distintas y por razones distintas, que aun así coincidan.
    [absence] Un papel que falta solo cuenta donde debería haber un papel. Decida qué rastro habría dejado un negocio honrado, y luego vea si lo dejó.
    [fraud_triangle] Hacen falta tres cosas: una necesidad, una ocasión y un cuento que contarse. La primera la tiene todo el mundo y la tercera le sale a cualquiera, así que empiece por quién tuvo la ocasión.
    [witnesses] Las personas no son archivadores. Interésese por lo que les importa, muéstreles algo que tenga que ver con eso y vuelva cuando sepa más. Luego coteje lo que dicen con los papeles.
    [report] Diga quién y cómo, y cite solo lo que lo demuestra. Una prueba que no prueba nada hace que el cliente dude de las demás. Entre cuando pueda responder a cualquier negativa con una página.
   *[start] Lea la carta del cliente y siga el dinero: quién lo pidió, quién lo aprobó y adónde fue a parar. Vaya fijando. Los mejores hallazgos son dos páginas aburridas que se contradicen.
}
briefing-concept = Para recordar
briefing-begin = Abrir el expediente

## El expediente y la libreta

dossier-welcome = Empiece por los papeles
dossier-how = Fije cualquier línea que parezca importante, y pasará a su libreta. Siga un nombre subrayado para ver dónde más aparece.
dossier-start = Leer “{ $title }”
dossier-back = ‹ Documentos
dossier-mentions = { $count ->
    [0] No aparece en nada de lo que usted tiene
    [1] Aparece una vez
   *[other] Aparece { $count } veces
}
dossier-previous = ‹ Anterior
dossier-next = Siguiente ›
entity-kind = { $kind ->
    [person] Persona
    [organisation] Organización
    [account] Cuenta
    [asset] Objeto
    [location] Lugar
    [event] Suceso
   *[term] Término
}
inbox-label = Documentos
inbox-unread = sin leer
search-label = Buscar por palabra o idea
search-count = { $count ->
    [1] Un pasaje
   *[other] { $count } pasajes
}
filter-unread = Sin leer { $count }
filter-kind = Tipo
filter-any-kind = Todo tipo
filter-person = Persona
filter-any-person = Cualquiera
filter-date = Fecha
filter-any-date = Toda fecha
paper-from = { $kind ->
    [photo] Tomada por
    [scan] Escaneado por
    [expense_report] Solicitante
    [hr_record] A cargo de
    [it_ticket] Abierto por
    [meeting_notes] Redactada por
    [contract] Entre
    [spreadsheet] A cargo de
    [record] Emitido por
   *[email] De
}
paper-addressee = { $kind ->
    [invoice] Facturar a
    [bank_statement] Cliente
    [it_ticket] Asignado a
    [contract] Y
   *[email] Para
}
paper-pin = Fijar en la libreta
paper-unpin = Quitar
paper-table = Tabla
paper-reveal = Mostrar columna oculta { $letters }
paper-formula-how = Las celdas marcadas tienen una fórmula. Elija una para verla.
notebook-title = Libreta
notebook-unpin = Quitar esta nota de { $origin }
leads-how = Nombres con los que se ha cruzado y que aún no consulta.

kind = { $kind ->
    [photo] Fotografía
    [scan] Escaneo
    [voicemail] Mensaje de voz
    [email] Correo
    [chat] Chat
    [invoice] Factura
    [expense_report] Nota de gastos
    [bank_statement] Estado de cuenta
    [hr_record] Ficha de personal
    [it_ticket] Ticket de soporte
    [meeting_notes] Acta
    [contract] Contrato
    [spreadsheet] Hoja de cálculo
   *[record] Registro
}
inbox-empty = Aquí no hay documentos.
search-nothing = Nada de lo que usted tiene dice eso.
search-hidden = { $count ->
    [1] Los filtros ocultan el único pasaje que dice eso.
   *[other] Los filtros ocultan los { $count } pasajes que dicen eso.
}
paper-to = Para
paper-cc = Cc
paper-earlier = En respuesta a
paper-replies = Respuestas
paper-attachments = Adjuntos
notebook-empty = Nada todavía. Fije cualquier línea que quiera ponerle delante a alguien.
origin-testimony = Testimonio · { $name }
origin-note = Nota
leads-empty = Ya consultó todos los nombres, por ahora.

## ARIA

tab-aria = ARIA
ask-send = Preguntar
ask-stop = Detener
aria-ask = Pregunte a ARIA
aria-history = Preguntas y respuestas
aria-reading = Leyendo…
aria-citation = [{ $number }] { $title }
aria-offline = Funciona en este navegador
aria-online = { $model }: { $tokens } de { $cap } tokens
llm-settings = Ajustes
llm-title = Darle un LLM a ARIA
llm-why = Funciona sin él. Con él, sus preguntas y los documentos que usted tiene van directo de esta página a la dirección de abajo, y cada frase que vuelve se verifica antes de que usted la vea.
llm-provider = Proveedor
llm-provider-name = { $provider ->
   *[openai] OpenAI, o un servidor compatible
    [azure] Azure OpenAI
    [anthropic] Anthropic
    [ollama] Ollama
}
llm-address = Dirección
llm-address-like = { $provider ->
   *[openai] https://api.openai.com/v1
    [azure] https://RESOURCE.openai.azure.com/openai/v1
    [anthropic] https://api.anthropic.com/v1
    [ollama] http://localhost:11434
}
llm-advice = { $provider ->
   *[openai] Un servidor local debe aceptar solicitudes de esta página. LM Studio necesita --cors.
    [azure] El modelo es el nombre de su implementación.
    [anthropic] La clave se envía desde esta página, así que use una con límite de gasto.
    [ollama] Si esta página no está en localhost, añada su origen a OLLAMA_ORIGINS: el principio de su dirección, como https://example.org, sin ruta.
}
llm-model = Modelo
llm-key = Clave
llm-keep-key = Guardar la clave en este navegador. Otras páginas de este sitio podrían leerla.
llm-cap = Máximo de tokens por caso
llm-use = Usarlo
llm-test = Probar la conexión
llm-forget = No usar ninguno
llm-testing = Probando…
llm-works = Responde.
aria-nothing = Ninguno de los documentos que usted tiene lo dice.
aria-welcome = He leído todo lo que usted tiene, y nada más. Puedo sumar una tabla, contar correos o decirle qué hay de raro. Para lo demás le mostraré los pasajes más cercanos, y usted juzgará.
aria-declines = { $count ->
    [0] Puedo decirle lo que dicen los documentos. De quién es la culpa, lo juzga usted.
   *[other] Eso es parte de lo que usted tiene al respecto. De quién es la culpa, lo juzga usted.
}
aria-source-from = { $title }, de { $name }
aria-computed = { $answer } — según “{ $title }”. { $question }: { $tally }.
aria-no-rows = “{ $title }” no tiene ninguna fila así. { $question }.
aria-yes = Sí: { $rows }
aria-open-query = Abrirlo en la tabla
aria-field = { $answer } — según “{ $title }”, en “{ $label }”.
aria-anyone = cualquiera
aria-mail = { $answer } — según { $count ->
    [one] el encabezado de 1 carta
   *[other] los encabezados de { $count } cartas
} que usted tiene, { $way ->
    [one] “{ $title }”
    [both] entre { $from } y { $to }
    [copy] de { $from } con copia a { $to }
   *[direct] de { $from } a { $to }, sin contar las copias
}.
aria-oddity = { $kind ->
    [duplicates] Duplicados
    [gaps] Saltos
    [round] Cifras redondas
    [just_under] Importes justo por debajo de un límite
   *[weekend] Fines de semana
} en “{ $title }”. { $words }
aria-same-day = Con fecha { $date }: { $titles }.
aria-rows-of-day = Con fecha { $date } en “{ $title }”: { $tally }.
aria-suggest-unusual = ¿Hay algo raro en “{ $title }”?
aria-suggest-mail = ¿A quién escribe { $name }?
aria-needs-key = Esta respuesta es mía. Su clave no se guardó, así que vuelva a darla en Ajustes.
aria-no-key = { $model } necesita su clave de nuevo
aria-summary = Lo esencial de “{ $title }”:
aria-link = { $from } → { $kind } → { $to }
aria-link-shared = { $from } y { $to } coinciden aquí.
aria-link-sent = { $from } envió esto a { $to }.
aria-suggest-summary = Resumen de “{ $title }”
aria-suggest-total = ¿Total pagado a { $name }?
aria-suggest-link = ¿Qué relación hay entre { $a } y { $b }?
aria-dropped = { $count ->
    [1] Una frase del modelo no pasó el cotejo con los documentos y se descartó.
   *[other] { $count } frases del modelo no pasaron el cotejo con los documentos y se descartaron.
}
aria-all-dropped = { $count ->
    [1] La única frase del modelo no pasó
   *[other] Ninguna de las { $count } frases del modelo pasó
} el cotejo con los documentos, así que esta respuesta es mía.
aria-model-found-nothing = El modelo no encontró nada, así que esta respuesta es mía.
aria-model-failed = Esta respuesta es mía, no del modelo. { $why }
llm-bad-address = La dirección debe empezar con http:// o https:// y no llevar nombre de usuario.
llm-bad-key = La clave tiene un espacio o un carácter extraño. Cópiela de nuevo.
llm-timed-out = El servidor tardó demasiado.
llm-cancelled = Usted lo detuvo.
llm-status = { $kind ->
    [key] El servidor rechazó la clave
    [billing] La cuenta se quedó sin saldo
    [missing] El servidor no conoce esa dirección o ese modelo
    [busy] El servidor recibe demasiadas solicitudes
    [moved] El servidor cambió de dirección, y la clave no se reenvía
   *[other] El servidor falló
} (HTTP { $status }). { $text }
llm-stream = La respuesta del servidor se cortó con un error: { $text }
llm-cut-short = La respuesta del servidor quedó sin terminar.
llm-filtered = El filtro del proveedor detuvo la respuesta.
llm-refused = El modelo se negó a responder.
llm-out-of-room = El modelo se quedó sin espacio antes de responder.
llm-web-page = Envió una página web.
llm-unreachable = No se pudo contactar con el servidor. Puede que esté parado, que la dirección sea errónea o que no acepte peticiones de esta página (CORS). Si está en este equipo, puede que el navegador necesite además su permiso para acceder a la red local: revise los permisos de este sitio.
llm-cap-reached = Este caso llegó a su límite de tokens.

## Testigos

tab-witnesses = Testigos
witnesses-welcome = Haga preguntas
witnesses-how = La gente le cuenta más a quien le inspira confianza, y más aún si le muestran el papel indicado. Vuelva cuando haya encontrado algo nuevo.
witnesses-back = ‹ Testigos
talk-ring = Llamar a { $name }
talk-visit = Buscar a { $name } en las oficinas: { $room }
talk-walk-on = Seguir de largo
talk-say = O dígalo a su manera
talk-transcript = Lo que se ha dicho
talk-show = Mostrar de la libreta
talk-leave = Salir
disposition-cold = distante
disposition-wary = con recelo
disposition-polite = cortés
disposition-warm = cordial
disposition-confiding = en confianza
trust-change = confianza { $change }
line-shown = Mire esto: “{ $text }”
talk-no-history = Todavía no han hablado.
talk-ended = La conversación con { $name } terminó.
talk-failed = La conversación con { $name } se cortó por un error en su guion: { $why }

## Las oficinas

site-here = Esta sala
site-canvas = La sala. Camine con las flechas y presione E para actuar. La lista que sigue permite hacer lo mismo.
site-keys = Flechas o W A S D para caminar, E para actuar, o haga clic adonde quiera ir.
site-label-go = Ir a { $name }
site-label-talk = Hablar con { $name }
site-label-resist = Resistir a { $name }
site-label-key = E · { $text }
site-verb = { $verb ->
    [go] ir
    [talk] hablar
    [resist] resistir
    [open] abrir
   *[examine] examinar
}
site-take = Tomar
site-read = Leer y fijar
site-put-down = Dejar
site-nothing = No hay nada más que ver.
site-wait = Esperar un poco
site-goal = Objetivo
site-objectives = Objetivos
site-task-done = ✓ { $title }
site-map = Mapa
site-map-label = Ya visitó: { $visited }. { $count ->
    [0] No ha visto ninguna otra puerta.
   *[other] Sin visitar: { $others }.
}
site-options = Opciones
site-unhurried = Sin prisa: el mundo solo se mueve cuando usted se mueve
site-skip-picking = Omitir el juego de la ganzúa
site-people = Personas
site-things = Objetos
site-doors = Puertas
site-carried = Lleva
site-inside = Dentro
site-door = { $side ->
   *[north] Norte
    [east] Este
    [south] Sur
    [west] Oeste
}: { $name }
site-unvisited = sin visitar
site-patrolling = de ronda
site-sees-you = tiene la vista en usted
site-hostile = va tras usted, con { $resolve }% de empeño
site-given-up = se rindió
site-composure = Aplomo { $left }
site-resisting = Plantando cara
site-print = Huella: { $owner }
site-has-print = Tiene una huella digital muy clara. Con un kit, podría levantarla.
site-took = Se lleva: { $name }.
site-print-lifted = Levanta una huella: { $owner }.
site-unlocked = Se abrió: { $name }.
site-turned-hostile = { $name } viene por usted. Salga de la sala, o plántese y resista.
site-shaken = { $name } se le viene encima. Aplomo { $left }.
site-resisted = Usted se planta. { $name } titubea.
site-gave-up = { $name } se rinde, y necesita sentarse un rato.
site-shown-out = { $name } le sujeta el codo y no lo suelta hasta la entrada. A los cinco minutos usted recupera la compostura.
lock-kind = Cerrado · { $kind ->
    [key] llave
    [pin] teclado
    [password] contraseña
    [card] lector de tarjetas
    [scanner] inalámbrico
    [print] huella digital
   *[sealed] sin acceso
}
lock-needs = { $kind ->
    [key] Necesita la llave, o algo que sirva de ganzúa.
    [card] Necesita la tarjeta correcta.
    [scanner] Necesita un escáner Bluetooth.
    [print] Necesita la huella de la persona correcta.
   *[sealed] Desde aquí no se abre.
}
lock-use = Usar: { $name }
lock-use-print = Usar la huella: { $owner }
lock-pick = Usar la ganzúa
lock-watched = { $name } tiene la vista en usted.
lock-unwatched = Nadie mira, por ahora.
lock-code = Clave de { $digits } dígitos
lock-password = Contraseña
lock-erase = Borrar
lock-enter = Aceptar
lock-empty = Primero escriba un código.
lock-refused = { $code }: { $why }
lock-picking = Forzando la cerradura
lock-picking-how = Mantenga presionada la barra espaciadora, o la cerradura, para subir un perno. Suelte cuando la punta esté en la franja ámbar.
lock-lift = Mantenga para subir el perno
lock-pins-set = Pernos: { $set } de { $pins }
lock-stop = Parar
lock-hint = Pista: { $hint }
witness-by-phone = por teléfono
witness-in-room = en { $room }

## El tablero

board-title = Tablero de pruebas
board-cards = Tarjetas
board-empty = Aún no hay nada. Elija una tarjeta de las que no están en el tablero, y luego tienda un hilo desde su tachuela hasta otra.
board-keys = En la pared: Enter elige una tarjeta, y Mayús la suma a la selección. Las flechas la mueven, T tiende un hilo desde ella y Supr la quita. + y − acercan y alejan, 0 muestra todo y Ctrl+Z deshace. Arrastrar con Mayús elige todas las de un recuadro.
board-as-wall = Pared
board-as-list = Lista
board-as-focus = Una por una
board-gather = Elegir varias
board-undo = Deshacer
board-redo = Rehacer
board-tidy = Ordenar
board-export = Guardar imagen
board-zoom-in = Acercar
board-zoom-out = Alejar
board-fit = Ajustar
board-add = Poner en el tablero
board-see = En el tablero
board-loose = Aún fuera del tablero
board-filter = Nombre, línea o documento
board-more = { $all ->
    [0] Nada. Aquí aparecen los nombres que encuentre, las líneas que fije y los documentos que lea.
   *[other] { $count ->
        [0] {""}
       *[other] Y { $count } más. Escriba para buscar.
    }
}
board-mark = { $mark ->
    [key] Prueba clave
   *[suspicious] Sospechoso
}
board-chosen = { $count } tarjetas
board-deselect = Ninguna
board-remove = Quitar
board-group = Grupo
board-ungrouped = Sin grupo
board-note = Su nota
board-strings = Hilos
board-tie = Unir
board-tie-to = Tarjeta con la que unirla
board-tie-these = Unir entre sí
board-tying = Ahora elija la tarjeta que unirá con “{ $name }”.
board-tied = { $label } → { $name }
board-label = Etiqueta del hilo a { $name }
board-label-like = aprobó, pagó…
board-cut = Cortar el hilo a { $name }
board-suggest = Sugerir tarjetas afines
board-suggest-none = Nada más de lo que usted tiene aparece junto a esto.
board-names = Menciona
board-open = Abrir el documento
board-previous = ‹ Anterior
board-next = Siguiente ›
board-place = { $number } de { $of }
board-timeline = Cronología
board-timeline-empty = Aquí se ordenan las tarjetas que tienen fecha.

## El informe

report-caption = Confidencial · Para { $name }
report-findings = Hallazgos
report-blank = Espacio { $number }
report-blank-empty = (dejar en blanco)
report-notebook = Libreta · elija qué citar
report-exhibit = { $letter }. { $origin }: “{ $text }”
report-cite = Elegir pruebas
report-uncite = Quitar la prueba { $letter }
report-reasoning = Su razonamiento, si quiere darlo
report-seal = Llevarlo al cliente
report-culprits = Responsables
report-words = Palabras que ha encontrado
report-exhibits = Pruebas
report-recommendations = Recomendaciones
report-attempts = Acusaciones fallidas

report-offered = Marcado como clave en su tablero
report-offer = Citar: { $text }

## La mentora revisa un borrador

review-ask = Pedir a la señora Adeyemi que lo lea
review-left = { $count ->
    [0] No leerá más borradores.
    [1] Leerá un borrador más.
   *[other] Leerá { $count } borradores más.
}
review-caption = Al margen, la señora Adeyemi
review-sound = No le encuentro fallas al razonamiento. Eso no quiere decir que acierte, y no pienso decirle si acierta.
review-show = Muéstreme
review-flaw = { $flaw ->
    [unsigned] “{ $name }” no tiene el visto bueno. Redacta la conclusión con una pregunta todavía abierta.
    [nobody_named] Bonito relato de un delito que no cometió nadie. Señale a alguien.
    [no_exhibits] Ni una prueba. Por ahora, esto es un rumor en papel fino.
    [empty_blank] El espacio en blanco { $number } sigue en blanco. Ya sé que así se llaman.
    [idle_exhibit] La prueba { $letter } no menciona nada de lo que dice su informe. Si es un eslabón de la cadena, consérvela. Si está para hacer bulto, no.
    [bare_blank] El espacio { $number } dice “{ $name }”, y ninguna prueba lo dice. Si es una deducción, asegúrese de citar de dónde sale.
    [single_source] Todo descansa en una sola fuente. Si ella se equivoca, usted también. Busque otra, hecha por otra mano.
    [hearsay_only] Todas sus pruebas son cosas que alguien dijo. La gente dice de todo. Tráigame un documento.
    [overlooked] Nunca ha investigado a { $name }. No es que haya descartado a esa persona; es que no se le ha ocurrido.
   *[unread] Señala a { $name } sin haber leído { $number ->
        [1] un documento que habla
       *[other] { $number } documentos que hablan
    } de esa persona. La defensa lo habrá leído todo.
}

## La voz interior

voice-believe = Creer
voice-doubt = Dudar
voice-verdict = { $believes ->
    [true] Usted lo creyó
   *[false] Usted lo dudó
}
voice-trust = Su confianza en él: { $trust }
voice-how = Acierta más o menos la mitad de las veces, y siempre suena igual.
voice-object = Objetar
voice-object-title = Demuéstrele que se equivoca
voice-refuted = Usted le demostró su error
voice-concedes = Ah. Pues es verdad. Táchelo, haga el favor.
voice-unmoved = { $tries ->
    [1] Lo he leído. No afecta a lo que dije.
    [2] No. Interesante, pero no.
   *[other] Van tres. No oiré nada más sobre este punto.
}

## Pistas

hint = Pista
hint-thinking = Lo está pensando…
hint-spent = { $points ->
    [0] El empujón es gratis. De cada tema solo se paga la pista más clara que pida.
   *[other] Hasta ahora, las pistas le han costado { $points } puntos.
}
hint-tier = { $tier ->
   *[0] Empujón
    [1] Rumbo
    [2] Lupa
    [3] Conexión
    [4] Revelación
}
hint-buy = { $tier } · { $price ->
    [0] gratis, por esta vez
   *[other] { $price } puntos
}
hint-paper-kind = { $kind ->
    [workpaper] uno de sus propios papeles de trabajo
    [photo] una fotografía
    [scan] un escaneo
    [voicemail] un mensaje de voz
    [email] un correo
    [chat] un chat
    [invoice] una factura
    [expense_report] una nota de gastos
    [bank_statement] un estado de cuenta
    [hr_record] una ficha de personal
    [it_ticket] un ticket de soporte
    [meeting_notes] un acta
    [contract] un contrato
    [spreadsheet] una hoja de cálculo
    [told] algo que le contaron, o que vio con sus propios ojos
   *[record] un registro
}
hint-room-kind = { $kind ->
    [reception] donde esperan las visitas
    [executive] donde se sienta alguien importante
    [servers] entre los servidores
    [closet] en un cuartito lleno de estantes
    [corridor] en un pasillo
    [warehouse] donde se almacenan las cosas
    [meeting] donde se hacen las reuniones
    [phone] al otro lado del teléfono
    [office] en una de las oficinas
   *[other] muy cerca
}
hint-paper = { $tier ->
   *[0] Tiene en las manos una página a la que no le ha sacado provecho.
    [1] Es { $paper }.
    [2] Repase “{ $about }”, despacio.
    [3] Vea qué dice sobre { $about }, y compárelo con todo lo demás que hable de lo mismo.
    [4] Pues aquí lo tiene.
}
hint-table = { $tier ->
   *[0] Un libro de cuentas no se lee. Se interroga.
    [1] { $about ->
        [gaps] Lo que va numerado debería ir seguido.
        [duplicates] Hay cosas que solo deberían ocurrir una vez.
        [rows] Unas pocas filas de una tabla cuentan su propia historia cuando se apartan las demás.
        [groups] Reparta las filas de una tabla en montones y fíjese en su tamaño.
       *[total] Hay algo que sumar.
    }
    [2] Interrogue “{ $about }”.
    [3] Empiece por “{ $about }” y fije el resultado.
    [4] Pues aquí lo tiene.
}
hint-tables = { $tier ->
   *[0] Dos registros de lo mismo deberían coincidir. Conviene preguntarse si es así.
    [1] { $about ->
        [true] Algo figura en dos tablas y no debería estar en ambas.
       *[false] Algo figura en una tabla y falta en otra.
    }
    [2] Empiece por “{ $about }”.
    [3] Compárelo con “{ $about }” y fije el resultado.
    [4] Pues aquí lo tiene.
}
hint-hidden = { $tier ->
   *[0] Uno de sus documentos no le está mostrando todo.
    [1] Es { $paper }.
    [2] Vuelva a mirar “{ $about }”.
    [3] Compare las columnas que tiene con las columnas que muestra.
    [4] Pues aquí lo tiene.
}
hint-thing = { $tier ->
   *[0] Levántese del escritorio. No todo está archivado.
    [1] Hay algo que merece un vistazo { $room }.
    [2] Registre esta sala: { $about }.
    [3] Pregúntese qué hace esto ahí: { $about }.
    [4] Pues aquí lo tiene.
}
hint-room = { $tier ->
   *[0] No ha visto todo el edificio.
    [1] Hace falta su presencia { $room }.
    [2] Pruebe en esta sala: { $about }.
    [3] Basta con entrar: { $about }.
    [4] Pues aquí lo tiene.
}
hint-lock = { $tier ->
   *[0] Hay algo cerrado, y usted ya tiene con qué abrirlo.
    [1] { $about ->
        [key] Tiene ojo de cerradura.
        [pin] Tiene teclado.
        [password] Pide una contraseña.
        [card] Tiene lector de tarjetas.
        [print] Pide un dedo.
       *[other] Se abre sin tocarlo.
    }
    [2] Es esto: { $about }.
    [3] { $about ->
        [pick] ¿No tiene llave? Le enseñaron otra manera, para cuando nadie mira.
        [caught] Por una vez, use la ganzúa sin cuidado. Hace falta un testigo.
        [pin] Compárelo con lo que ha leído y lo que le han dicho. Ahí están los dígitos.
        [password] Compárelo con lo que ha leído y lo que le han dicho. Ahí está la palabra.
       *[other] Compárelo con lo que lleva encima.
    }
    [4] Pues aquí lo tiene.
}
hint-witness = { $tier ->
   *[0] Alguien sabe más de lo que ha dicho.
    [1] Encontrará a esa persona { $room }.
    [2] Es { $about }.
    [3] { $about ->
        [show] Muéstrele algo de su libreta que tenga que ver con el trabajo que hace.
        [warm] Hará falta más de una pregunta, y la respuesta amable suele ser la útil.
        [resist] No lo soltará mientras le dure el enojo. Plántese.
       *[ask] Compare lo que ha encontrado con lo que ha preguntado. Le queda una pregunta por hacer.
    }
    [4] Pues aquí lo tiene.
}
hint-patience = { $tier ->
   *[0] Por una vez, la respuesta no está en los archivos.
    [1] Es algo que todavía no ha pasado.
    [2] { $about ->
        [voice] Tiene que ver con la voz de su cabeza.
        [misfire] Solo saldrá a la luz delante del cliente.
       *[wait] Le llegará al teléfono.
    }
    [3] { $about ->
        [voice] Decida qué piensa de lo que él ha dicho.
        [misfire] Hay quien solo habla después de una acusación fallida.
       *[wait] El tiempo solo pasa mientras usted está en las oficinas.
    }
    [4] Pues aquí lo tiene.
}
hint-report = { $tier ->
   *[0] Ya tiene lo que necesita. Deje de leer y escriba el informe.
    [1] { $count ->
        [1] Fue una sola persona, y su libreta dice quién.
       *[other] Fueron { $count } personas, y su libreta dice quiénes.
    }
    [2] Lo que importa salió de aquí: { $about }.
    [3] Empiece por poner esto lado a lado: { $about }.
    [4] Le dicto.
}
hint-statement = { $tier ->
   *[0] Escuche bien qué es lo que afirma. Usted tiene con qué responder.
    [1] La respuesta es { $paper }.
    [2] Sale de aquí: { $about }.
    [3] Compare esa afirmación con lo que sabe de { $about }.
    [4] Pues aquí lo tiene.
}
hint-retreat = { $tier ->
   *[0] Nada de lo que tiene responde a esto. No adivine.
    [1] La respuesta está fuera de esta sala.
    [2] Y desde aquí no puede ir a buscarla.
    [3] Una prueba equivocada le gasta la paciencia al cliente, y no gana nada.
    [4] Así que retírese en buen orden.
}
hint-free = Aquí no hay nada que ganar. Dese una vuelta.
hint-lost = No veo por dónde seguir, y mire que he buscado. Quizá convenga empezar el caso de nuevo.
hint-do = { $verb ->
    [open] Tome el papel de trabajo “{ $object }”.
    [submit] Entregue “{ $object }”.
    [press] Insista.
    [query] En “{ $object }”, pida esto: { $detail }.
    [pin_result] Fije el resultado.
    [read] Lea “{ $object }”.
    [reveal] Muestre la columna oculta de “{ $object }”.
    [pin] En “{ $object }”, fije “{ $detail }”.
    [go] Vaya a { $object }.
    [examine] Examine: { $object }.
    [take] Tome: { $object }.
    [unlock] Abra { $object } con lo que lleva.
    [type] Abra { $object } con { $detail }.
    [pick] Fuerce la cerradura de { $object } cuando nadie mire.
    [caught] Fuerce la cerradura de { $object } cuando alguien mire.
    [resist] Resista a { $object }.
    [wait] Espere en las oficinas unos { $object } segundos.
    [talk] Hable con { $object }.
    [say] Diga “{ $object }”
    [show] Muestre “{ $object }”
    [leave] Salga de la conversación.
    [believe] Créale a { $object }.
    [doubt] Dude de { $object }.
    [name] Señale a { $object }.
    [unname] Quite a { $object } del informe.
    [fill] Llene el espacio { $object } con “{ $detail }”.
    [cite] Cite “{ $object }”
    [accuse] Acuse a { $object }.
    [present] Presente “{ $object }”
    [present_both] Presente “{ $object }” junto con “{ $detail }”
    [pass] Déjelo pasar.
   *[withdraw] Retire la acusación.
}

## El tutorial

coach-step = Señora Adeyemi · { $number } de { $of }
coach-go = { $place ->
   *[aria] Preguntar a ARIA
    [site] A Oficinas
    [board] Al tablero
    [report] Al informe
}
coach-skip = Omitir el tutorial

## El cliente

client-ask = “¿Y bien? ¿Quién fue?”
client-ask-again = “Espero que esta vez no tenga dudas”.
client-suspects = Sospechosos
client-report = { $blanks ->
    [0] Su informe
   *[other] Su informe llena { $filled } de { $blanks } espacios y
} { $exhibits ->
    [0] no cita ninguna prueba.
    [1] cita una prueba.
   *[other] cita { $exhibits } pruebas.
}
client-revise = Repasarlo
client-attempts = Al acusar a alguien, el informe queda sellado. { $left ->
    [1] Es su última oportunidad.
   *[other] Tiene { $left } oportunidades.
}
client-choose = Elija a quién acusar
client-accuse = Acusar a { $name }
client-attempt = { $name }, { $exhibits ->
    [0] sin pruebas.
    [1] con una prueba.
   *[other] con { $exhibits } pruebas.
}

## El careo

confront-statement = { $place } · Declaración { $number } de { $of }
confront-patience = Paciencia de { $name }
confront-client-patience = Paciencia del cliente
confront-patience-left = Le queda: { $left } de { $of }
confront-press = Presionar
confront-choose = { $count ->
    [1] Elija de su libreta
   *[other] Elija { $count } que vayan juntas
}
confront-present = Presentar: { $origin }
confront-present-several = Presentar estas { $count }
confront-pass = Dejar pasar
confront-withdraw = Retirar
confront-withdraw-title = Retirar la acusación
confront-withdraw-warning = { $left ->
    [0] Era su última oportunidad. Perderá el caso.
   *[other] Cuenta como acusación fallida y cuesta 20 puntos.
}
confront-continue = Continuar
confront-documents = Documentos
confront-record = Lo dicho
confront-refuted = Refutado
confront-mistake = No viene al caso
confront-failed = La acusación fracasa

## Lo que se dice cuando el caso no trae nada escrito

stock-shrug = No sé qué quiere que le diga de eso.
stock-greeting = Hola. ¿Qué quería preguntarme?
stock-do-you-mean = No sé si le sigo. ¿Se refiere a alguna de estas cosas?
stock-nothing-to-add = No tengo nada que agregar.
stock-which-line = Puede que ese documento tenga que ver. Pero ¿qué línea?
stock-refuted = Ah. Se me había olvidado eso.
stock-unmoved = No veo qué tiene que ver.
stock-passed = Usted lo deja pasar.
stock-patience-gone = Van tres cosas que no prueban nada. Lo dejaremos aquí.
stock-withdrawn = La retira. Ya veo. Entonces más vale que vaya yo a pedir disculpas.
stock-too-little-refuted = Quedó demasiado sin respuesta. Con eso no puedo actuar.
stock-rebuttal = Todo eso puede ser cierto, y aun así no fui yo.
stock-wrong-verdict = Me temo que se equivocó de persona.
stock-one-more-chance = Le doy un intento más. Me gustaría que fuera el último.
stock-blanks-right = Si le sirve de algo, no les encuentro fallas a sus hallazgos escritos.
stock-blanks-near = Creo que sus hallazgos escritos andan cerca, pero algo no cuadra.
stock-blanks-far = En cuanto a sus hallazgos escritos, apenas reconozco la empresa.
stock-despair = No puedo pasar por esto otra vez. El contrato se acabó.
stock-shown-out = Se abre la puerta. Alguien ya le tiene listo el abrigo.
stock-confession = Está bien. Sí. Fui yo.
stock-thanks = Conque eso fue lo que pasó. Gracias. Del resto nos encargamos nosotros.
stock-door-opens = Se abre la puerta. En el pasillo, varias personas descubren que solo iban pasando.

## Finales

ending-title = { $outcome ->
    [solved] Caso cerrado
    [failed] Contrato rescindido
   *[gave_up] Caso abandonado
}
ending-withheld = Alguien en ese edificio está pasando una noche estupenda. Para saber quién, tendrá que atraparlo.
ending-offer = Alguien en ese edificio está pasando una noche estupenda. Puede intentarlo de nuevo sin saber quién, o puede mirar.
ending-reveal = Revelar la verdad
ending-truth = Lo que pasó
score-heading = Puntaje
score-of-hundred = de 100
score-out-of = { $points } / { $most }
ending-steps = Cómo podía saberse
ending-herrings = Pistas falsas
ending-missed-clues = { $count ->
    [1] Una pista con la que no llegó a dar
   *[other] { $count } pistas con las que no llegó a dar
}
ending-unpinned-clues = { $count ->
    [1] Una pista que leyó sin fijarla
   *[other] { $count } pistas que leyó sin fijarlas
}
ending-whole = El documento completo
ending-musings = Los consejos de { $name }
ending-musing = { $kind ->
    [misleading] Errado
    [helpful] Acertado
   *[other] Personal
} · nivel { $tier }
ending-refutation = { $conceded ->
    [true] Usted le demostró su error: { $clue }
   *[false] Esto le habría respondido: { $clue }
}
share-copy = Copiar mi resultado
share-copied = Copiado. No revela nada.
share-not-copied = Este navegador no quiso copiarlo. Seleccione el texto.
share-send = Compartir
share-outcome = { $outcome ->
    [solved] Caso cerrado, con { $score } de 100
    [failed] Contrato rescindido
   *[gave_up] Caso abandonado
}
share-effort = { $minutes } min · { $hints ->
    [0] sin pistas pagadas
   *[other] { $hints } puntos en pistas
} · { $failed ->
    [0] sin acusaciones falsas
    [1] una acusación fallida
   *[other] { $failed } acusaciones fallidas
}
ending-found = la encontró
ending-missed = sin anotar
score-total = Puntaje: { $score } de 100
score-loss = { $kind ->
   *[penalty] Acusaciones fallidas
    [hints] Pistas
    [sent_back] Papeles de trabajo devueltos
}
score-rounding = Redondeo
score-floor = La puntuación no baja de cero
score-part = { $part ->
    [culprits] Culpables
    [mechanism] Mecanismo
    [evidence] Pruebas
    [efficiency] Eficiencia
   *[recommendations] Recomendaciones
}

## Negativas

refusal-no-such-answer = Esa no es una de las respuestas.
refusal-no-such-document = Usted no tiene ese documento.
refusal-no-such-passage = Ningún pasaje de ese documento contiene esas palabras.
refusal-no-such-entry = Esa nota no está en su libreta.
refusal-no-such-entity = No se ha cruzado con ese nombre.
refusal-no-such-witness = No conoce a nadie con ese nombre con quien hablar.
refusal-no-such-choice = Esa no es una de las opciones.
refusal-no-such-suspect = No está entre los sospechosos.
refusal-no-such-blank = Los hallazgos no tienen ese espacio.
refusal-no-such-recommendation = No existe esa recomendación.
refusal-bad-query = Esa consulta no se puede hacer a las tablas que tiene.
refusal-no-result = No hay ningún resultado que fijar. Consulte antes una tabla.
refusal-nothing-hidden = Ese documento no tiene columnas ocultas.
refusal-not-talking = No está hablando con nadie.
refusal-not-at-hub = Primero espera su respuesta.
refusal-must-visit = No contesta. Tendrá que ir en persona.
refusal-busy = Tiene trabajo, y usted aún no tiene nada que preguntarle.
refusal-no-site = Este caso no tiene oficinas que visitar.
refusal-no-such-door = Ninguna puerta de aquí lleva allá.
refusal-no-such-thing = Aquí no ve nada así.
refusal-nobody-here = Aquí no hay nadie con ese nombre.
refusal-carried-already = Eso ya lo tiene.
refusal-not-takeable = Eso se queda donde está.
refusal-locked = La puerta está cerrada.
refusal-not-locked = Eso no está cerrado.
refusal-needs-code = Pide una clave.
refusal-wrong-code = Esa no es.
refusal-nothing-fits = Nada de lo que lleva lo abre.
refusal-no-lockpick = No tiene nada que sirva de ganzúa.
refusal-no-keyhole = No tiene dónde meter la ganzúa.
refusal-hostile = Ya no está para conversaciones.
refusal-not-hostile = No le está dando nada que resistir.
refusal-question-too-long = Eso pasa de 500 caracteres. Pregunte una cosa a la vez.
refusal-reasoning-too-long = Su razonamiento pasa de 4,000 caracteres. El cliente no pasará de ahí.
refusal-no-more-drafts = La señora Adeyemi no aguanta un borrador más. Confíe en su propio criterio.
refusal-no-such-card = No existe esa tarjeta.
refusal-note-too-long = Eso no cabe en la tarjeta.
refusal-board-full = El tablero está lleno. Quite algo primero.
refusal-nothing-to-judge = La voz no ha dicho nada que usted no haya juzgado ya.
refusal-nothing-to-refute = No ha dicho tal cosa, o no quiere oír más sobre ello.
refusal-no-assistant = En este caso no cuenta usted con ARIA.
refusal-too-few-clues = El cliente no va a citar a nadie con tan poco. Busque más pruebas primero: esto no le ha costado nada.
refusal-confronting = No en plena acusación. Sí puede leer sus documentos y su libreta.
refusal-not-confronting = No está acusando a nadie.
refusal-too-many-entries = Es demasiado para presentarlo de una vez.
refusal-cannot-pass = El cliente quiere respuesta a cada declaración.
refusal-case-closed = El caso terminó.
refusal-no-hints = Quien escribió este caso desactivó las ayudas.
refusal-no-giving-up = En este caso no cabe rendirse. La verdad solo se cuenta a quien lo resuelve.
refusal-name-too-long = Un nombre puede tener 100 caracteres.
refusal-case-open = El caso aún no termina.

## Partidas guardadas

save-unreadable = No se puede abrir su partida guardada
save-kept = Sigue intacta.
save-export = Exportar la partida
save-set-aside = Apartarla y empezar de nuevo
save-no-room-aside = No hay espacio para apartarla. Expórtela y libere parte del almacenamiento de este sitio.
save-unavailable = Este navegador no deja guardar aquí. Puede seguir jugando, pero si cierra la página perderá su avance.
save-full = El almacenamiento está lleno, así que sus últimas jugadas no se guardaron. Puede seguir jugando; lo último que se guardó está a salvo.
save-unstored = Algunas de sus jugadas no se pudieron guardar, y se perderán al cerrar esta página. Abra el caso y exporte la partida.
save-fragile = Este navegador puede borrar sus partidas si pasa un tiempo sin entrar. Por si acaso, exporte la partida desde el menú del caso.
save-overtaken = Este caso se guardó en otra pestaña. Lo que haga aquí no se guardará encima.
save-reload = Cargar esa partida
notice-heading = Este caso se editó después de que usted guardara.
save-damaged = La partida guardada está dañada ({ $why }).
save-later-version = La partida guardada es de una versión posterior de Office Detective (formato { $version }).
save-other-case = La partida guardada es de otro caso, “{ $id }”.
notice-document-gone = El documento “{ $id }” ya no está en el caso.
notice-entry-gone = La nota { $number } de la libreta ya no está en el caso.
notice-entry-changed = La nota { $number } de la libreta cambió de redacción. Lo que probaba sigue valiendo.
notice-witness-gone = El testigo “{ $id }” ya no está en el caso.
notice-story-edited = La conversación con { $name } se modificó y sigue donde estaba.
notice-story-changed = La conversación con { $name } se reescribió y empieza desde el principio.
notice-room-gone = La sala “{ $id }” ya no está en el caso, así que usted vuelve al punto de partida.
notice-thing-gone = “{ $id }”, que usted llevaba, ya no está en el caso.
notice-board-changed = Una tarjeta de su tablero ya no está en el caso, y se quitó.
notice-report-changed = Una parte de su informe ya no está en el caso, y se quitó.
notice-confrontation-changed = La declaración a la que estaba respondiendo ya no está en el caso.

## casekit play

console-welcome = Escriba “help” para ver los comandos.
console-help =
    Siempre        help, look, briefing, notebook, answer OPCIÓN, mentor TEXTO, wait SEGUNDOS, giveup
                   hint, voice, believe, doubt, refute LINE N, skip (el tutorial)
    Expediente     inbox, read DOC, reveal DOC, pin DOC "PALABRAS", unpin N, search TEXTO, ask TEXTO, leads, lookup NOMBRE
    Tablas         query {"{"}table: DOC, where: {"{"}COLUMNA: VALOR{"}"}, by: COLUMNA, sum: COLUMNA{"}"}, pin result
                   Una consulta admite además sort, limit, duplicates, gaps, e in o not_in: {"{"}column, table, as, bring{"}"}
    Oficinas       go SALA, examine OBJETO, take OBJETO, unlock CERRADURA [CLAVE], pick CERRADURA, resist PERSONA, map
    Conversación   talk PERSONA, choose N, choose "INICIO DEL TEXTO", say TEXTO, show N, leave, history PERSONA
    Papeles        papers, fill PAPEL.ESPACIO VALOR, submit PAPEL
    Informe        report, name SOSPECHOSO, fill ESPACIO VALOR, cite N, recommend ID, reason TEXTO, review, accuse SOSPECHOSO
                   Para deshacer: unname, clear, uncite, unrecommend
    Careo          press, present N [N], pass, withdraw
    Al final       truth

    Indique cada cosa por su id o, entre comillas, por su nombre. N es el número de una opción o de una nota de la libreta.
    Cierre la entrada (Ctrl+D) para salir.
console-unknown = No existe el comando “{ $typed }”. Escriba “help” para ver la lista.
console-unknown-near = No existe el comando “{ $typed }”. ¿Quiso decir “{ $near }”?
console-usage = Escríbalo así: { $usage }
console-too-long = Esa línea supera el límite de { $limit } bytes.
console-desk = Documentos: { $documents } ({ $unread } sin leer). Notas en la libreta: { $entries }.
console-suspects = Sospechosos
console-statement = Declaración { $number } de { $of }. Paciencia del cliente: { $left }. { $needed ->
    [0] Insista, o presente una nota de la libreta o varias juntas.
    [1] Presione (press) o presente (present) una nota de la libreta.
   *[other] Presione (press) o presente (present) { $needed } notas de la libreta juntas.
}
console-hidden-column = (la columna { $letters } está oculta)
console-more-rows = … y { $count } filas más. Acótelas con “query”.
console-region = En la imagen: { $text }
console-sent = Enviado a las { $time }
console-stamp = Sello: { $text }
console-arrived = Documento nuevo. { $document }
console-reachable = Ya puede hablar con { $name } ({ $id }).
console-noted = En su libreta: { $entry }
console-already-pinned = Ese pasaje ya está en su libreta.
console-unpinned = Lo quita de su libreta.
console-report-updated = Informe actualizado.
console-texted = (Teléfono) { $line }
console-waited = Pasa el tiempo.
console-listening = Le presta atención.
console-truth = Escriba “truth” para saber qué pasó en realidad.
console-mused = ({ $name }: { $text })
console-judged = { $believes ->
    [true] Usted decide que él tiene razón.
   *[false] Usted decide que él se equivoca.
}
console-silent = En su cabeza no hay nadie más, por ahora.
console-skipped = La señora Adeyemi lo deja en sus manos.
console-hint-again = Pida otra vez para obtener: { $offer }.

## Importing a save

import-failed = No se puede abrir la partida de “{ $name }”
import-no-case = Es del caso “{ $id }”, que no está en esta lista. Abra primero ese caso.
import-not-stored = El almacenamiento de este navegador está lleno o bloqueado.
import-done = Su partida de “{ $title }” ya está aquí.
open-done = “{ $title }” ya está en la lista.
open-play = Jugar
clash-title = Ya tiene un caso con este identificador
clash-text = “{ $title }” tiene el mismo identificador que “{ $old }”, que abrió antes. Si es una versión nueva, actualícelo: { $has_save ->
    [true] la partida de este archivo ocupará el lugar de la suya.
   *[false] su partida se conservará.
} Si es otro caso, conserve los dos.
clash-update = Actualizarlo
clash-both = Conservar los dos
kept-unreadable = No se pudieron leer sus propios casos
kept-unreadable-why = La base de datos de este navegador no se abrió, así que los casos que abrió o generó no están en la lista. No se ha borrado nada. Recargue la página para intentarlo de nuevo. ({ $why })
kept-damaged = La copia que guardó este navegador está dañada. Abra el caso otra vez: su partida está a salvo.
kept-not-removed = No se pudo borrar el caso, y volverá en su próxima visita
import-replace = Reemplazar mi partida
import-warning = Ya tiene aquí una partida de “{ $title }”. Esta ocupará su lugar.

## The generator

engage-title = Nuevo encargo
engage-summary = Siempre hay otro cliente. Cada caso se redacta solo para usted, y se demuestra que puede ganarse antes de entregárselo.
engage-crime = Tipo de delito
engage-any = Sorpréndame
engage-level = Nivel
engage-crime-name = { $crime ->
    [phantom_vendor] Proveedor fantasma
    [expense_fraud] Fraude de gastos
    [inventory_theft] Robo de inventario
    [data_leak] Fuga de datos
    [embezzlement] Malversación
    [kickbacks] Comisiones ilegales
    [ghost_employee] Empleado fantasma
    [sabotage] Sabotaje
    [fake_metrics] Cifras infladas
    [nepotism] Nepotismo
    [donation_skimming] Desvío de donativos
    [fake_programme] Programa ficticio
   *[other] { $crime }
}
engage-begin = Aceptar un caso nuevo
engage-today = Caso del día
engage-own = Los casos nuevos usan también sus plantillas.
engage-own-remove = Quitarlas
engage-bad-templates = No se pueden usar las plantillas de “{ $name }”
engage-writing = Contratando a los sospechosos, perdiendo el dinero y demostrando que se puede encontrar…
engage-reword = Que mi LLM haga la prosa más natural
engage-progress = { $sent } de { $all } párrafos enviados, { $kept } aceptados
engage-cancel = Parar y jugar
engage-stopped = La reescritura se detuvo antes de tiempo
engage-link = Copiar un enlace para compartir
engage-copied = Copiado.
engage-remove-warning = El caso y su partida irán a la trituradora.

## Work in the background

worker-failed = El trabajo se interrumpió. Recargue e inténtelo de nuevo.

## Preferences

settings = Preferencias
settings-language = Idioma
settings-text = Tamaño del texto
settings-size = { $size ->
    [1] Grande
    [2] Más grande
   *[0] Normal
}
settings-sound = Sonido
settings-still = Reducir el movimiento

## Offline play

offline-state = { $state ->
    [ready] Listo para jugar sin conexión.
    [fetching] Preparándose para jugar sin conexión…
    [failed] Aún no se puede jugar sin conexión. Se reintentará en su próxima visita.
   *[never] Este navegador no puede guardar aquí el juego para usarlo sin conexión.
}
offline-update = Llegó una versión nueva. Sus partidas se conservan.
offline-update-now = Cambiar ahora
offline-update-later = Más tarde

## A crash

crash-title = El juego se ha caído
crash-text = La culpa es nuestra, no suya. Su partida está a salvo hasta la jugada anterior. Si nos avisa, envíe el registro y su punto de partida, que reproducen lo ocurrido.
crash-reload = Volver a los casos
crash-log = Descargar el registro
crash-start = Descargar su punto de partida

## Dictation

dictation = Dictar
dictation-where = Si dicta, su navegador puede enviar el audio a su fabricante.
dictation-failed = { $why ->
    [not-allowed] El navegador no tiene permiso para usar el micrófono.
    [audio-capture] El navegador no encontró ningún micrófono.
    [network] El navegador necesita conexión para entender la voz.
    [no-speech] El navegador no oyó nada.
   *[other] El navegador no pudo escuchar.
}

## The author's panel

author = Autor
author-checking = Comprobando…
author-verdict = { $count ->
    [0] Demostrado, sin avisos
   *[other] Problemas: { $count }, de ellos errores: { $errors }
}
author-pane = { $pane ->
    [state] Estado
    [conditions] Condiciones
    [unlocks] Desbloqueos
    [moves] Jugadas
   *[problems] Problemas
}
author-truth = { $holds ->
    [true] ✓ cierto:
   *[false] ✗ falso:
}
author-drawing = Qué desbloquea qué, por el camino más corto a cada pista clave. ✓ ya se tiene en esta partida y ✗ es inalcanzable.
author-grant = Dar la pista
author-room = Saltar a la sala
author-knot = Saltar al nudo
author-rewind = Retroceder
author-play = Jugar la ruta del solucionador
author-record = Grabar desde el principio
author-walkthrough = Las jugadas hasta ahora
author-download = Descargar walkthrough.txt

## Queries

query-all-rows = Todas las filas
query-match = { $found ->
    [true] { $column } figura en { $table }
   *[false] { $column } no figura en { $table }
}
query-test = { $test ->
   *[is] { $column } es { $values }
    [is_not] { $column } no es { $values }
    [contains] { $column } contiene “{ $values }”
    [from] { $column } desde { $values }
    [to] { $column } hasta { $values }
}
query-empty = (vacío)
query-duplicates = { $columns } igual que en otra fila
query-gaps = Huecos en { $column }
query-by = Agrupado por { $columns }
query-sort = { $descending ->
    [true] Por { $column }, de mayor a menor
   *[false] Por orden de { $column }
}
query-limit = Las primeras { $count }
query-period = { $period ->
    [day] { $column } (día)
    [month] { $column } (mes)
    [weekday] { $column } (día de la semana)
   *[hour] { $column } (hora)
}
query-and-more = { $named } y { $more } más
query-rows = { $count ->
    [one] 1 fila
   *[other] { $count } filas
}
query-rows-of = { $count ->
    [0] ninguna de { $all } filas
   *[other] { $count } de { $all } filas
}
query-total = { $rows }; { $column } suma { $total }
query-gap-count = { $count ->
    [0] ningún hueco
    [one] 1 hueco
   *[other] { $count } huecos
}
query-count-heading = Filas
query-sum-heading = { $column }, total
query-gap-from = Falta desde
query-gap-to = Hasta
query-gap-missing = Cuántos
query-no-document = No tiene ningún documento llamado “{ $id }”.
query-no-table = “{ $title }” no tiene tabla.
query-no-column = “{ $table }” no tiene la columna “{ $typed }”. Tiene: { $known }.
query-no-column-near = “{ $table }” no tiene la columna “{ $typed }”. ¿Quería decir “{ $near }”?
query-not-a-value = { $kind ->
    [date] “{ $column }” contiene fechas, y “{ $typed }” no lo es. Escríbala como 2024-05-14.
    [time] “{ $column }” contiene horas, y “{ $typed }” no lo es. Escríbala como 13:05.
    [text] “{ $column }” no puede ser “{ $typed }”.
   *[number] “{ $column }” contiene números, y “{ $typed }” no lo es.
}
query-two-days = “{ $typed }” es ambiguo: puede ser { $one } o { $other }. Escriba una de las dos.
query-not-summable = { $kind ->
    [text] “{ $column }” contiene texto, que no se puede sumar.
   *[date] “{ $column }” contiene fechas u horas, que no se pueden sumar.
}
query-no-periods = “{ $column }” no contiene las fechas u horas necesarias.
query-no-sequence = “{ $column }” no contiene enteros, días ni referencias numeradas, así que no tiene huecos que buscar.
query-not-in-groups = Los grupos se ordenan por una columna que los agrupa, por “count” o por “sum”, y no por “{ $column }”.
query-gaps-with-more = Los huecos no se pueden agrupar ni ordenar.
weekday = { $day ->
   *[0] lunes
    [1] martes
    [2] miércoles
    [3] jueves
    [4] viernes
    [5] sábado
    [6] domingo
}

## Tables, pictures, and two things side by side

table-offer = Interrogar esta tabla
table-filter = Filtrar…
table-group = Agrupar…
table-compare = Comparar con…
table-filter-which = ¿Filtrar por qué columna?
table-group-which = Agrupar las filas por
table-compare-title = Comparar con otra tabla
table-take-off = Quitar: { $step }
table-pin = Fijar este resultado
table-pinned = Fijado
table-download = Descargar como CSV
table-heading = { $heading }: ordenar o filtrar
table-ascending = { $kind ->
    [text] De la A a la Z
    [date] Lo más antiguo primero
    [time] Lo más temprano primero
   *[number] De menor a mayor
}
table-descending = { $kind ->
    [text] De la Z a la A
    [date] Lo más reciente primero
    [time] Lo más tardío primero
   *[number] De mayor a menor
}
table-group-this = Agrupar por esta
table-total = Sumar esta
table-duplicates = Buscar duplicados
table-gaps = Buscar huecos
table-contains = Contiene
table-from = Desde
table-to = Hasta
table-values = Valores que se muestran
table-more-values = Hay más. Use los campos de arriba.
table-leave-out = Ocultar los marcados, en vez de mostrarlos
table-show = Mostrar las filas
table-no-other = Aún no tiene ninguna otra tabla.
table-compare-table = La otra tabla
table-compare-own = Columna de esta tabla
table-compare-other = Columna de la otra
table-compare-choice = { $found ->
    [true] Mostrar las filas cuyo valor de { $column } también está en “{ $table }”
   *[false] Mostrar las filas cuyo valor de { $column } falta en “{ $table }”
}
table-open-group = Mostrar sus filas
table-chart-first = { $measure }: los primeros { $count } grupos
media-listen = Escuchar
media-picture = Imagen
media-how = Señale lo que quiera mirar de cerca en la imagen.
media-nothing = Ahí nada le llama la atención.
beside-lay = Poner junto a otro
beside-swap = Cambiar de lado
beside-label = Puesto al lado
beside-put-away = Guardar
beside-welcome = Ahora abra algo con que cotejarlo
beside-how = Se queda al lado mientras lee otro documento o trabaja en el tablero o en el informe.

## Workpapers

workpapers = Papeles de trabajo
origin-workpaper = Papel de trabajo: { $title }
workpaper-signed = Visto bueno
workpaper-filled = { $filled } de { $all } rellenos
workpaper-running-total = Acumulado
workpaper-signed-remark = Sí. Se sostiene. Ahora es una prueba, así que úsela.
workpaper-sent-back = { $near ->
    [true] Todavía no, aunque está cerca: no hay más de dos errores.
    [false] No. Hay al menos tres errores. Vuelva a los documentos.
   *[untold] No puedo firmar esto. Algo está mal, y le toca a usted averiguar qué.
} Son { $cost } puntos.
blank-kind = { $kind ->
    [amount] importe
    [date] fecha
    [time] hora
   *[number] número
}
blank-not-one = { $kind ->
    [amount] Eso no es un importe. Escríbalo como 1.250,50.
    [number] Eso no es un número. Escríbalo en cifras.
    [date] Eso no es una fecha. Escríbala como 9 de marzo de 2021.
    [time] Eso no es una hora. Escríbala como 16:45.
    [order] Indique cada suceso una sola vez, por orden.
   *[word] No se ha cruzado con ese nombre.
}
blank-ambiguous = Es ambiguo. ¿Quiere decir { $one } o { $other }?
blank-no-year = ¿De qué año? Añádalo a la fecha.
blank-other-kind = Ese espacio pide otra clase de palabra: { $kind }.
refusal-not-an-answer = Eso no puede ir en ese espacio.
refusal-no-such-paper = No tiene ese papel de trabajo.
refusal-signed-off = Ese papel de trabajo ya tiene el visto bueno.
notice-paper-changed = El papel de trabajo “{ $title }” ha cambiado, y se ha borrado lo que ya no encaja.
console-no-papers = No tiene ningún papel de trabajo.
console-paper-opened = Nuevo papel de trabajo. { $paper }
console-put-in-order = ordene: { $events }
stock-next-suspect = Acercan una silla para el siguiente nombre de su informe.
stock-been-through = Ya hemos pasado por esto una vez.
stock-seizes-on-report = Un momento. ¿Me deja ver ese informe? No. No, eso no es lo que pasó. En realidad no lo sabe, ¿verdad?
stock-walks-out = El informe cae sobre la mesa. La puerta se cierra.
stock-report-wrong = Ya era suyo, y su propio informe lo ha echado a perder.
hint-workpaper = { $tier ->
   *[0] Sabe más de lo que ha puesto por escrito. Hay un papel de trabajo que ya podría resolver.
    [1] Es “{ $about }”. Lea bien lo que pregunta.
    [2] { $about ->
        [none] Todo lo que necesita está en los documentos que tiene.
       *[other] Sus respuestas salen de aquí: { $about }.
    }
    [3] { $about ->
        [none] Vaya espacio por espacio, y pregúntese qué documento tendría que saberlo.
       *[other] Parta de esto, y pregúntese qué ha de ser cierto si todo ello lo es: { $about }.
    }
    [4] Se lo dicto.
}
marking-part = { $part ->
   *[names] A quién nombró
    [blanks] Sus conclusiones
    [exhibits] Sus pruebas
    [recommendations] Sus recomendaciones
}
marking-mark = { $mark ->
   *[right] Bien
    [wrong] Mal
    [left_out] Faltó
    [harmless] No resta
}
marking-correction = Era { $answer }
workpaper = Papel de trabajo
workpaper-hand-in = Entregar
workpaper-stake = Si se lo devuelven, le costará { $cost } puntos.
workpaper-sent-back-times = { $count ->
    [one] Devuelto
   *[other] Devuelto { $count } veces
}
workpaper-how = Con este papel junto a un documento, elija allí un nombre para escribirlo aquí.
toast-workpaper = Nuevo papel de trabajo
beside-lay-workpaper = Poner junto a las pruebas
blank-word = { $kind ->
    [person] quién
    [organisation] qué empresa
    [location] dónde
   *[other] qué
}
blank-earlier = Antes: { $event }
blank-later = Después: { $event }
blank-keep-order = Este orden es el correcto
words-filter = Buscar un nombre
words-none = Ningún nombre contiene eso.
client-stake = Su informe queda sobre la mesa. Debe nombrar a todos los culpables, y a nadie más, y sus conclusiones deben ser correctas.
client-then = Después entrarán: { $names }.
confront-round = Ronda { $round } de { $of }
confront-choose-any = Elija una anotación, o varias juntas
