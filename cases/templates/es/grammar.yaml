grammar:
  - months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
    weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
    date: "{day} de {month}"
    and: "y"
    feminine: [la, las]
    contractions: {"de el": del, "De el": Del, "a el": al, "A el": Al, "y I": e I, "y Hi": e Hi}
