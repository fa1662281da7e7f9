# Sospechosos
- {id: sarah, name: Sarah Lindqvist, role: Directora financiera, aliases: [Sarah, S. Lindqvist, directora financiera, CFO]}
- {id: kit, name: Kit Ferreira, role: Auxiliar de Cuentas por Pagar, aliases: [Kit, K. Ferreira]}
- {id: marcus, name: Marcus Chen, role: Gerente de Compras, aliases: [Marcus, M. Chen, señor Chen]}
- {id: gordon, name: Gordon Tulloch, role: Jefe de Servicios Generales, aliases: [Gordon, G. Tulloch, señor Tulloch]}

# Otras personas
- {id: diana, name: Diana Walsh, role: Vicepresidenta de Finanzas y su clienta, aliases: [Diana]}
- {id: maureen, name: Maureen Baptiste, role: Recepcionista, aliases: [Maureen]}
- {id: saffron, name: Saffron Yeo, role: Líder de Personas, aliases: [Saffron]}
- {id: anil, name: Anil Rao, role: Soporte técnico, aliases: [Anil]}
- {id: raoul, name: Raoul Demarco, role: Da sesiones privadas, aliases: [Raoul]}
- {id: tamsin, name: Tamsin Orr, role: Médica veterinaria, aliases: [Tamsin]}
- {id: lionel, name: Lionel Peake, role: Director de empresa}
- {id: philippa, name: Philippa Strand, role: Directora de empresa}

# Organizaciones y cuentas
- {id: techflow, name: TechFlow Industries, role: El cliente, aliases: [TechFlow]}
- {id: brisco, name: Brisco Heating, role: Proveedor, aliases: [Brisco]}
- {id: dunnock, name: Dunnock Stationery, role: Proveedor, aliases: [Dunnock]}
- {id: nightjar, name: Nightjar Advisory, role: Proveedor, aliases: [Nightjar]}
- {id: sunshine, name: Sunshine Supplies Ltd., role: Proveedor, aliases: [Sunshine Supplies, Sunshine]}
- {id: coral_sands, name: Coral Sands Resort, role: Hotel, aliases: [Coral Sands]}
- {id: velvet_hour, name: Velvet Hour Books, role: Editorial}
- {id: harbour_bank, name: Harbour Mutual Bank, role: El banco de TechFlow}
- {id: sunshine_account, name: cuenta 70-2291, role: Cuenta bancaria}
- {id: private_mail, name: mchen.home@burrow.example, role: Dirección de correo}

# Lugares y cosas
- {id: mallory_house, name: Mallory House, role: Las oficinas de TechFlow}
- {id: canal_road, name: 60 Canal Road, role: Dirección}
- {id: exchange_square, name: 9 Exchange Square, role: Dirección}
- {id: oak_street, name: 123 Oak Street, role: Dirección, aliases: [Oak Street]}
- {id: carrots, name: zanahorias, role: Desaparecidas}
- {id: net30, name: NET30, role: Una carpeta}

# Palabras para el informe
- {id: boiler_maintenance, name: mantenimiento de calderas, role: Servicio}
- {id: culture_consulting, name: consultoría cultural, role: Servicio}
- {id: executive_development, name: desarrollo ejecutivo, role: Servicio}
- {id: office_consumables, name: artículos de oficina, role: Servicio}
- {id: strategic_consulting, name: consultoría estratégica, role: Servicio}
- {id: board_resolution, name: resolución de la junta, role: Control}
- {id: competitive_tender, name: licitación abierta, role: Control}
- {id: purchase_order, name: orden de compra, role: Control}
- {id: reference_check, name: verificación de referencias, role: Control}
- {id: second_signature, name: segunda firma, role: Control}
- {id: sum_9340, name: "$9,340", role: Monto}
- {id: sum_18400, name: "$18,400", role: Monto}
- {id: sum_30000, name: "$30,000", role: Monto}
- {id: sum_45000, name: "$45,000", role: Monto}
- {id: sum_48000, name: "$48,000", role: Monto}
- {id: sum_63400, name: "$63,400", role: Monto}
