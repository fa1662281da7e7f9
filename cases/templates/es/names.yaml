men: [
  "Adrián", "Anselmo", "Baltasar", "Braulio", "Dimitri", "Efraín", "Eusebio", "Ezequiel", "Fabián", "Farid", "Gonzalo",
  "Gustavo", "Horacio", "Ignacio", "Ismael", "Joaquín", "Kenji", "Leandro", "Leopoldo", "Matías", "Nahuel", "Néstor",
  "Octavio", "Omar", "Ramiro", "Rodrigo", "Tadeo", "Tobías", "Ulises", "Wilson"
  ]
women: [
  "Adela", "Aiko", "Amalia", "Beatriz", "Berenice", "Citlali", "Cordelia", "Dalila", "Edith", "Elvira", "Eugenia",
  "Fabiola", "Graciela", "Hilda", "Ingrid", "Irene", "Itzel", "Jimena", "Leila", "Leticia", "Maite", "Miriam", "Nadia",
  "Noemí", "Ofelia", "Priscila", "Raquel", "Samira", "Úrsula", "Yolanda"
  ]
surnames: [
  "Abramovich", "Aguirre", "Álvarez", "Benítez", "Bermúdez", "Betancourt", "Bianchi", "Canul", "Cárcamo", "Chang",
  "Condori", "Domínguez", "Echeverría", "Enríquez", "Estévez", "Fernández", "Fitzgerald", "Galíndez", "Goldberg",
  "Gutiérrez", "Haddad", "Hoffmann", "Huamán", "Ibáñez", "Iturbe", "Jaramillo", "Jiménez", "Kaplan", "Kowalski",
  "Lombardi", "Mamani", "Meléndez", "Monsalve", "Nakamura", "Narváez", "Núñez", "Ordóñez", "Oyarzún", "Papadakis",
  "Petrovic", "Quispe", "Ramírez", "Rossetti", "Schneider", "Suárez", "Tanaka", "Urrutia", "Velázquez", "Yáñez",
  "Zaldívar"
  ]
