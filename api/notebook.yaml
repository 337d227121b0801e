openapi: 3.1.0
info:
  title: "Igroteka: help with Labyrinth's map"
  version: "1"
servers:
  - url: /api/v1

paths:
  /tables/{id}/pieces:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getPieces
      summary: Every piece of every player's path
      description: A piece begins at the start and after each pit, river and hit. Refused with 403 at a table whose help is `paper`.
      security: []
      responses:
        "200":
          description: The pieces.
          content:
            application/json:
              schema:
                type: object
                required: [seq, seats]
                properties:
                  seq: { type: integer }
                  seats:
                    description: Each seat's pieces, the oldest first.
                    type: array
                    items: { type: array, items: { $ref: "#/components/schemas/Piece" } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
  /tables/{id}/map:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getMap
      summary: All that is certain, from the moves and replies alone
      description: Refused with 403 unless the table's help is `cartographer`, and with 503 while the server has too many to work out.
      security: []
      responses:
        "200":
          description: The map.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Map" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

components:
  schemas:
    Spot:
      type: object
      required: [col, row]
      properties:
        col: { type: integer }
        row: { type: integer }
    Cell:
      allOf: [{ $ref: "#/components/schemas/Spot" }]
      required: [mark, sides]
      properties:
        mark: { type: string, description: "The reply to a step onto it, or empty if that is unknown." }
        flow: { enum: [up, right, down, left] }
        sides: { type: object, additionalProperties: { enum: [open, wall, exit] } }
        changed: { type: array, items: { type: string }, description: The sides that were built or blown from here. }
    Piece:
      type: object
      description: Its cells count from where it begins.
      required: [number, cause, cells, fresh]
      properties:
        number: { type: integer }
        cause: { enum: ["", pit, river, hit] }
        cells: { type: array, items: { $ref: "#/components/schemas/Cell" } }
        fresh: { type: array, items: { $ref: "#/components/schemas/Spot" }, description: The last cells stepped onto. }
    Placing:
      allOf: [{ $ref: "#/components/schemas/Spot" }]
      required: [sheet]
      properties:
        sheet: { type: integer }
    Map:
      type: object
      required: [seq, exact, sheets, seats]
      properties:
        seq: { type: integer }
        exact: { type: boolean, description: "False if the effort ran out, so that some listed places may be impossible." }
        sheets:
          description: First the whole maze, with a1 at 0,0. Then each set of pieces that are certainly joined but have no certain place.
          type: array
          items: { type: array, items: { $ref: "#/components/schemas/Cell" } }
        seats:
          type: array
          items:
            type: object
            required: [pieces, now, maybe]
            properties:
              pieces: { type: array, items: { $ref: "#/components/schemas/Placing" }, description: Where each piece begins. }
              now: { $ref: "#/components/schemas/Placing" }
              maybe: { type: array, items: { $ref: "#/components/schemas/Spot" }, description: The cells of the maze on which the player may stand. }
