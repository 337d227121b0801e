openapi: 3.1.0
info:
  title: "Igroteka: awards"
  version: "1"
servers:
  - url: /api/v1

paths:
  /tables/{id}/award:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: judgeGame
      summary: Whether a game counts toward the caller's awards
      responses:
        "200":
          description: The verdict, and the awards that this very game brought.
          content:
            application/json:
              schema:
                type: object
                required: [verdict, text, earned]
                properties:
                  verdict:
                    type: string
                    enum: [counts, other-game, not-won, own-setup, weak-opponent, unopposed, hinted, early-resignation]
                  text: { type: string }
                  earned: { type: array, items: { type: string, enum: [second-flower, third-flower] } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
