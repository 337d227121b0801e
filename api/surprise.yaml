openapi: 3.1.0
info:
  title: "Igroteka: ready mazes"
  version: "1"
servers:
  - url: /api/v1

paths:
  /games/{game}/surprise:
    parameters: [{ name: game, in: path, required: true, schema: { type: string } }]
    post:
      operationId: surpriseMaze
      summary: Design a hard maze, different each time
      description: For a game in which the players draw mazes. The drawing can be handed in as it is.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                size: { type: string, default: 6x6 }
      responses:
        "200":
          description: The maze.
          content:
            application/json:
              schema:
                type: object
                required: [drawing]
                properties:
                  drawing: { type: string }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
