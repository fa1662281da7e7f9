title: Contrato de edición
fields:
  Autor: Kit Ferreira, bajo el seudónimo de Cassandra Vane
body: |
  1. Velvet Hour Books pagará al Autor un anticipo de $30,000 por Pasión a treinta días, novela romántica de 612 páginas (carpeta de trabajo NET30).

  2. La Obra trata de una gélida jefa de finanzas, Sara, y un taciturno jefe de servicios generales, Jordan, que se detestan hasta que quedan atrapados en un ascensor.

  3. El Autor garantiza que cualquier parecido con personas vivas es pura coincidencia, y eliminará todos los borradores de las computadoras de su empleador antes de que las personas vivas los encuentren.

  4. El Autor le bajará la temperatura a lo del cuarto de calderas.
stamp: Firmado 7 jun
links:
  - {type: pagó a, quote: "un anticipo de $30,000"}
