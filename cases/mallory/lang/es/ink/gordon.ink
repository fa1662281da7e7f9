EXTERNAL holds(condition)
-> start

=== start ===
Tulloch, Servicios Generales. Por fin mandan a alguien a investigar. Supongo que es por las zanahorias. # speaker:gordon # mood:neutral
-> hub

=== hub ===
* [Hábleme de las zanahorias.]
    -> carrots
* [¿Ha habido consultores en el edificio?]
    Expedí dos pases a una firma llamada Nightjar. Ningún otro consultor ha tenido pase, escritorio ni estacionamiento.
    Si hubo un segundo contingente, entró por la chimenea.
    -> hub
* {holds("read:budget_threat")} [¿Qué quiso decir con otros medios?]
    Me refería al arma más terrible que conoce un pueblo libre. Consta en el acta de la semana pasada. Recibirá usted copia. # flag:asked_other_means # mood:smug
    -> hub
* {holds("read:budget_request")} [Cinco pisos y hectárea y media es mucho para un solo hombre.]
    Sigue un largo silencio, mientras se restablece el orden en el bigote. # speaker:narrator
    Es el césped, sobre todo. No da tregua. Gracias. # speaker:gordon # trust:+15 # mood:relieved
    -> hub
* {holds("read:invoice_4415")} [¿Por qué hace tanto frío en la oficina de la directora financiera?]
    Me dijo que hiciera más con menos. Le he dado menos. # mood:smug
    -> hub
+ {holds("read:vendor_sunshine AND trust:gordon < 55")} [¿Ha visto algún papel que mencione a Sunshine?]
    Es posible, en el curso de mis propias pesquisas. Comparto inteligencia con los aliados. Usted aún no ha demostrado firmeza en materia de zanahorias. # flag:gordon_refused # mood:wary
    -> hub
* {holds("read:vendor_sunshine AND trust:gordon >= 55")} [¿Ha visto algún papel que mencione a Sunshine?]
    Desde Pascua registro cada noche todas las papeleras del edificio, en busca de tallos y cáscaras. Todo hallazgo se cataloga.
    Sunshine. Afirmativo. Papelera veintidós, impreso al dorso de otra cosa. No guarda relación con las zanahorias, así que puede quedárselo. # give:marcus_forward
    -> hub
+ {holds("trust:gordon < 55 AND NOT item:spare_key")} [Necesito la llave de Compras.]
    Las llaves se entregan a personas de probada seriedad. ¿Cuál es su postura sobre las zanahorias? # flag:gordon_refused # mood:wary
    -> hub
* {holds("trust:gordon >= 55")} [Necesito la llave de Compras.]
    La número veintidós. Si encuentra aunque sea una cáscara, no toque nada y mándeme llamar. # give:spare_key
    -> hub
+ {holds("(flag:gordon_refused OR flag:slighted_carrots) AND trust:gordon < 55")} [Pensándolo bien, las zanahorias merecen una investigación a fondo.]
    {&Hace falta grandeza para reconocerlo.|Adelante. Dígalo otra vez, despacio.} # trust:+20 # mood:friendly
    -> hub
+ [Prosiga, señor Tulloch.]
    Siempre prosigo. Tulloch, cambio y fuera. # exit_conversation
    -> hub

=== carrots ===
De mi huerta. Etiquetadas una por una. Empezaron a desaparecer la semana después de Pascua, y el ladrón se lleva hasta las hojas. ¿Qué clase de persona se come las hojas? # mood:angry
* [Un asunto grave. ¿Tiene alguna teoría?]
    La directora financiera. No tengo ni una sola prueba, lo que demuestra lo buena que es. # trust:+20 # mood:friendly
    -> hub
* [Vengo por dinero de verdad, señor Tulloch.]
    Eso mismo decían en Roma. Allá también se empezó por las hortalizas. # trust:-15 # flag:slighted_carrots # mood:hurt
    -> hub

=== on_show_other_means ===
Sostengo cada palabra. Si cree que hablaba de robar, lea el acta del comité y avergüéncese. # flag:asked_other_means # mood:angry
-> hub

=== on_show_petition ===
Tres firmas. Un avance del cincuenta por ciento respecto de abril. # trust:+5 # mood:smug
-> hub

=== on_show_dummy_thermostat ===
Se solicitó en regla, con orden de compra. Seré vengativo, pero no irregular. # mood:wary
-> hub

=== on_show_livestock ===
¡Ha estado tomando notas! Pues agregue esto. El martes hallé un pelo en el ascensor. Largo, suave y de un color que no figura en la nómina. # trust:+15 # mood:friendly
-> hub

=== on_show_cfo_trip ===
¡Una suite frente al mar! Arréstela. Puedo detener los ascensores en noventa segundos. # trust:+10 # mood:angry
-> hub

=== on_show_paper_company ===
Fundada el lunes siguiente a mi correo. Comprendo lo que parece. Pero yo jamás llamaría Sunshine a una empresa. La llamaría Escarmiento. # mood:wary
-> hub

=== on_show_sole_approver ===
¿Chen? Chen una vez me hizo devolver un trapeador. No le pasaría diez facturas ni a su propia madre. # mood:shocked
-> hub

=== on_show ===
{&No compete a Servicios Generales.|No veo la relación con las zanahorias.|Anotado, fechado y archivado.}
-> hub

// Lets the story run in Inky, where no game answers.
=== function holds(condition) ===
~ return false
