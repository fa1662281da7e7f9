title: "#refrigerador-del-tercer-piso"
messages:
  - {at: "12:31", text: "A las 0800 deposité nueve zanahorias en el refrigerador. A las 1230 no quedaba ninguna. Es el trigésimo primer incidente desde Pascua."}
  - {at: "12:32", text: "No doy nombres. Me limito a observar que la directora financiera ve notablemente bien en la oscuridad."}
  - {at: "12:50", text: "No como zanahorias. No almuerzo. Por qué está helada mi oficina."}
  - {at: "12:51", text: "No sabría decirle."}
  - {at: "13:04", text: "¡Acompañemos todos a Gordon en el duelo por sus zanahorias! Por otro lado, ¿quién anda dejando paja en el ascensor?"}
  - {at: "13:10", text: "Abrir el refrigerador cuesta dinero. Sírvanse decidir antes qué quieren."}
