title = Referencia de la API
lead = Las rutas están bajo /api/v1. Abre una para ver sus campos y un ejemplo con curl.
download = Texto OpenAPI
first-game = Una primera partida
first-game-detail =
    Esto inicia un sudoku conocido y pone un número correcto en su segunda casilla. Crea un jugador nuevo: para jugar como tú,
    asigna a TOKEN una clave tuya en la segunda línea.
settings = Crear una clave
filter = Buscar una ruta o un esquema
nothing-found = No hay coincidencias.

shapes = Esquemas
no-token = No necesita token.
parameters = Parámetros
body = Cuerpo
replies = Respuestas
example-of = Ejemplo de { $route }
in-all = Todos admiten además:
required = obligatorio
