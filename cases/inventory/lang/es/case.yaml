case:
  title: Discrepancia en la conciliación de inventario del tercer trimestre
  summary: Al Depósito 41 le faltan $180,000 y acaba de tener el mejor trimestre de su historia. Además, le sobran cinco gnomos.
  client: {name: Global Logistics Co.}

  briefing:
    text: |
      Global Logistics Co.: noventa mil empleados, 412 depósitos y la promesa de saber dónde está todo. En el Depósito 41 contaron lo que hay en los estantes y les faltan $180,000.

      Casa Matriz tiene un programa que resuelve estas cosas despidiendo a la persona más barata de los alrededores. Eligió a una montacarguista, que se va el viernes. Imogen Thackeray, que tiene que firmar la carta, quisiera una segunda opinión.

      Irá usted de noche. No dé por hecho que un agujero tiene una sola causa, ni un delito un solo par de manos. Y no se cruce con el guardia. Apenas termino de pedir disculpas por mi último aprendiz.
    teaching_question:
      prompt: El registro de una máquina y el de una persona no coinciden. ¿A cuál le cree?
      choices:
        - {id: machine, text: "A la máquina, que no tiene motivos para mentir", response: "Tampoco los tiene la báscula de mi baño. Una máquina repite lo que un día le dijo una persona que estaba pensando en el almuerzo."}
        - {id: person, text: "A la persona, que estuvo ahí", response: "También estuvo ahí todo el que ha vuelto a casa con un abrigo ajeno. Haber estado es un comienzo."}
        - {id: third, text: "A ninguna, hasta encontrar algo que hayan visto las dos", response: "Eso es. Busque un hecho aburrido que figure en ambos registros, póngalos lado a lado y vea cuál cojea."}
      concept_summary: Un registro no es más que un testigo que no parpadea. Contrástelo con una fuente independiente antes de dejar que absuelva o condene a nadie.
