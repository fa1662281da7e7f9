-> start

=== start ===
Diana Walsh. Si son malas noticias, dígalas despacio, por favor. # speaker:diana # mood:nervous
-> hub

=== hub ===
* [¿De quién sospecha?]
    De todos, a partir de las tres de la mañana. Para el desayuno suelo haber reducido la lista a mí misma. # mood:hurt
    -> hub
+ [¿Dónde encuentro a la gente?]
    Maureen está en recepción, y Gordon, detrás de la puerta que dice Servicios Generales. Kit y Saffron, uno en cada extremo del pasillo. # mood:neutral
    Sarah está de viaje y Marcus ya se fue a casa. No puedo decirle que revise sus oficinas. Solo puedo decirle que no están en ellas.
    -> hub
+ [Eso es todo.]
    Gracias. Me voy a mirar una pared. # exit_conversation
    -> hub

=== on_show ===
Por favor, no me muestre las cosas de una en una. Póngalas en el informe, y así me angustio de una sola vez. # mood:nervous
-> hub
