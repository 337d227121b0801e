openapi: 3.1.0
info:
  title: "Igroteka: drawn mazes and flats"
  version: "1"
servers:
  - url: /api/v1

paths:
  /designs/{game}/read:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      operationId: readDesign
      summary: Read a drawing, the keys of a flat, or a record
      description: In UTF-8, UTF-16 or Windows-1251, up to 2 MB. A board that breaks the game's rules is read too.
      security: []
      requestBody:
        content:
          text/plain:
            schema: { type: string }
      responses:
        "200":
          description: The design.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Design" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /designs/{game}/check:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      operationId: checkDesign
      summary: Judge a design
      security: []
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Design" }
      responses:
        "200":
          description: The first fault, or else the warnings and the notes.
          content:
            application/json:
              schema:
                type: object
                properties:
                  legal: { type: boolean }
                  findings:
                    type: array
                    items:
                      type: object
                      properties:
                        level: { enum: [fault, warning, note] }
                        code: { type: string }
                        text: { type: string }
                        cells: { type: array, items: { type: string } }
                  stools: { type: array, items: { type: string }, description: The seats at a legal flat's table. }
                  file: { type: string, description: The design as the commands read it. Empty if the fields cannot be read. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /designs/labyrinth/finish:
    post:
      operationId: finishMaze
      summary: Complete a maze, and keep all that is drawn
      security: []
      requestBody: { $ref: "#/components/requestBodies/SeatedDesign" }
      responses:
        "200":
          description: A legal maze with a start for each seat.
          content:
            application/json:
              schema:
                type: object
                properties:
                  fields: { $ref: "#/components/schemas/Fields" }
                  spread: { type: integer, description: By how many moves the starts' shortest wins differ. }
                  fair: { type: boolean, description: The spread is at most 2. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /designs/{game}/estimate:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      operationId: estimateDesign
      summary: Have normal bots play a design, for 200 games or 4 seconds
      security: []
      requestBody: { $ref: "#/components/requestBodies/SeatedDesign" }
      responses:
        "200":
          description: How the games went.
          content:
            application/json:
              schema:
                type: object
                properties:
                  games: { type: integer }
                  wins: { type: array, items: { type: integer }, description: By seat. }
                  unfinished: { type: integer }
                  favourite: { type: integer, description: "The seat with a clear edge, or 0." }
                  moves:
                    type: object
                    description: Of all the seats together.
                    properties: { p10: { type: number }, median: { type: number }, p90: { type: number } }
        "429": { $ref: "openapi.yaml#/components/responses/Problem", description: The server is busy with other estimates. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /designs/{game}/tables:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      operationId: playDesign
      summary: Open a table on a design
      description: The guest hosts a maze, and so cannot take a seat in it.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              allOf: [{ $ref: "#/components/schemas/Design" }, { $ref: "#/components/schemas/Seating" }]
      responses:
        "201": { $ref: "#/components/responses/Ticket" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /library:
    get:
      operationId: listLibrary
      summary: The guest's designs, the last changed first
      security: [{ guest: [] }, {}]
      responses:
        "200":
          description: Without a guest the list is empty.
          content:
            application/json:
              schema:
                type: object
                properties:
                  designs: { type: array, items: { $ref: "#/components/schemas/Entry" } }
                  most: { type: integer }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: keepDesign
      summary: Keep a design, finished or not
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [game, name, fields]
              properties:
                game: { enum: [labyrinth, roaches] }
                name: { type: string, maxLength: 40 }
                fields: { $ref: "#/components/schemas/Fields" }
      responses:
        "201": { $ref: "#/components/responses/Entry" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /library/{id}:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/id" }]
    patch:
      operationId: changeDesign
      summary: Rename a design, replace its fields, or both
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string, maxLength: 40 }
                fields: { $ref: "#/components/schemas/Fields" }
      responses:
        "200": { $ref: "#/components/responses/Entry" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: deleteDesign
      summary: Delete a design, and its link
      security: [{ guest: [] }]
      responses:
        "204": { description: Deleted. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /library/{id}/share:
    parameters: [{ $ref: "openapi.yaml#/components/parameters/id" }]
    put:
      operationId: shareMaze
      summary: Give a legal maze a link, or keep the one that it has
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reveals: { type: boolean, default: false, description: Games begun from now on end by showing the maze. }
      responses:
        "200": { $ref: "#/components/responses/Entry" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: unshareMaze
      summary: Withdraw a maze's link for good
      security: [{ guest: [] }]
      responses:
        "200": { $ref: "#/components/responses/Entry" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /shares/{share}/tables:
    parameters: [{ name: share, in: path, required: true, schema: { type: string } }]
    post:
      operationId: playSharedMaze
      summary: Open a table in a shared maze
      description: The guest must take a seat. The table is sealed unless the maze's author chose otherwise.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Seating" }
      responses:
        "201": { $ref: "#/components/responses/Ticket" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

components:
  securitySchemes:
    guest: { $ref: "openapi.yaml#/components/securitySchemes/guest" }

  parameters:
    game: { name: game, in: path, required: true, schema: { enum: [labyrinth, roaches] } }

  requestBodies:
    SeatedDesign:
      content:
        application/json:
          schema:
            type: object
            required: [fields, seats]
            properties:
              fields: { $ref: "#/components/schemas/Fields" }
              seats: { type: integer, minimum: 1, maximum: 8 }

  responses:
    Entry:
      description: The design as it is now kept.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Entry" }
    Ticket:
      description: The new table.
      content:
        application/json:
          schema: { $ref: "openapi.yaml#/components/schemas/Ticket" }

  schemas:
    Fields:
      type: object
      description: The keys of a record's header, without game and players.
      additionalProperties: { type: string }
    Design:
      type: object
      required: [fields]
      properties:
        fields: { $ref: "#/components/schemas/Fields" }
    Seating:
      type: object
      required: [sitters]
      properties:
        sitters: { type: array, items: { enum: [me, friend, easy, normal, strong] }, description: By seat. }
        clock: { type: integer, description: "Seconds for a move, or 0." }
        help: { enum: [paper, scribe, cartographer] }
    Entry:
      type: object
      properties:
        id: { type: string }
        game: { type: string }
        name: { type: string }
        fields: { $ref: "#/components/schemas/Fields" }
        legal: { type: boolean }
        share: { type: string, description: "The link's key, or empty." }
        link: { type: string }
        reveals: { type: boolean }
        updated: { type: integer, description: Unix milliseconds. }
