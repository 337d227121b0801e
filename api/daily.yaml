openapi: 3.1.0
info:
  title: "Igroteka: the maze of the day"
  version: "1"
servers:
  - url: /api/v1

paths:
  /daily:
    get:
      operationId: getToday
      summary: Read today's challenge, with the guest's try, streak and earlier days
      responses:
        "200":
          description: Today.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Day"
                  - type: object
                    required: [left, streak, bestStreak, address, past]
                    properties:
                      left: { type: integer, description: Milliseconds until the next maze. }
                      streak: { type: integer }
                      bestStreak: { type: integer }
                      address: { type: string, description: The link to share. }
                      past: { type: array, maxItems: 13, items: { $ref: "#/components/schemas/Day" } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: playToday
      summary: Begin the guest's one try of today, or find it again
      responses:
        "200":
          description: The table.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /tables/{id}/daily:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getDayOfTable
      summary: Read the day whose try a table is, and unseal the table if that day is over
      responses:
        "200":
          description: The day, with this table's try.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Day" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

components:
  schemas:
    Day:
      type: object
      required: [day, botMoves, table, outcome, moves]
      properties:
        day: { type: string, format: date, description: In UTC. }
        botMoves: { type: integer, description: 0 if the bot did not get out. }
        table: { type: string, description: Empty before the try. }
        outcome: { enum: ["", escaped, late, failed], description: Empty until the game is over. }
        moves: { type: integer, description: 0 until the game is over. }
