men: [
  "Alistair", "Anselm", "Bartek", "Callum", "Cormac", "Desmond", "Dmitri", "Emeka", "Farid", "Gareth", "Giles",
  "Hamish", "Hiroshi", "Idris", "Imran", "Joaquim", "Kenji", "Kwame", "Leopold", "Malcolm", "Matteo", "Neville",
  "Nikhil", "Osman", "Piotr", "Rupert", "Sanjay", "Tariq", "Tobias", "Yusuf"
  ]
women: [
  "Agnes", "Aisha", "Anjali", "Beatrix", "Bronwen", "Chiamaka", "Cordelia", "Deirdre", "Dorota", "Edith", "Esther",
  "Fenella", "Gwyneth", "Harriet", "Imogen", "Ingrid", "Keiko", "Leila", "Marjorie", "Maureen", "Miriam", "Nadia",
  "Ngozi", "Oksana", "Philippa", "Priya", "Siobhan", "Tamsin", "Yasmin", "Zainab"
  ]
surnames: [
  "Abiodun", "Abramov", "Banerjee", "Bianchi", "Boateng", "Cattermole", "Chaudhry", "Dimmock", "Dlamini", "Eriksen",
  "Esposito", "Fernandes", "Fitzgibbon", "Gallagher", "Gunawardena", "Haddad", "Hashemi", "Hodgkiss", "Iqbal",
  "Jankovic", "Kaplan", "Kowalski", "Lefebvre", "Lindqvist", "MacIntyre", "Mensah", "Mukherjee", "Nakamura", "Nguyen",
  "Novak", "Okafor", "Oyelaran", "Papadakis", "Petrenko", "Pettigrew", "Popescu", "Quigley", "Rasmussen", "Rosenthal",
  "Simpkins", "Szabo", "Takahashi", "Tremblay", "Uchenna", "Varga", "Venkatesan", "Watkins", "Wojcik", "Yilmaz",
  "Zielinski"
  ]
