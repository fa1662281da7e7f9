title: "Historias que Mueven: el boletín del colaborador"
body: |
  NUESTRO NUEVO VALOR. El valor de este trimestre es Onward, que es como ir hacia adelante, pero global. Sustituye a Integridad, que ya se logró.

  VAMOS POR EL ORO. Ningún depósito ha llegado jamás a 5,000 días sin accidentes. El primero que lo haga ganará el Cono de Oro, que su responsable de prevención conservará de por vida. El Depósito 88 estuvo cerca, pero lo cerraron.

  CONOCE A UNA GERENTE. Noreen Quinlan, del Depósito 12, dirige «una gran familia». «Les reviso las orejas», comenta entre risas. Tiene un escritorio reservado, pegadito al suyo, por si algún día su hijo lo necesita.

  FE DE ERRATAS. El Colaborador del Mes pasado era una cinta transportadora.
