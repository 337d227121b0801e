openapi: 3.1.0
info:
  title: "Igroteka: classes"
  version: "1"
  description: Every route knows its caller by the guest's cookie. docs/school.md tells how a class works.
servers:
  - url: /api/v1

paths:
  /classes:
    post:
      operationId: openClass
      summary: Open a class, as its teacher
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [title], properties: { title: { type: string, maxLength: 60 } } }
      responses:
        "201":
          description: The new class.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /tables/{id}/class:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string } }
    get:
      operationId: getClassOfTable
      summary: Read the class that a table belongs to, as its teacher or a player
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Class" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    get:
      operationId: getClass
      summary: Read a class; a pupil who does counts as here for two minutes
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Class" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    delete:
      operationId: deleteClass
      summary: Delete a class between rounds (teacher)
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/code:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: issueClassCode
      summary: Get the short code, good for three hours from now (teacher)
      responses:
        "200":
          description: The code.
          content:
            application/json:
              schema: { type: object, required: [code], properties: { code: { type: string } } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/join:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: joinClass
      summary: Join, or knock if the name is taken; a newcomer gets a cookie
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [name], properties: { name: { type: string, maxLength: 40 } } }
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Class" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/leave:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: leaveClass
      summary: Free this browser for another pupil; the name stays on the list
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/rounds:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    get:
      operationId: listRounds
      summary: List the rounds, the last first (teacher)
      responses:
        "200":
          description: The rounds, without rankings.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Round" } }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }
    post:
      operationId: startRound
      summary: Start a round, and seat all who are here (teacher)
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Choice" }
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/rounds/{round}:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: round, in: path, required: true, schema: { type: integer } }
    get:
      operationId: getRound
      summary: Read a round that has ended (teacher or pupil)
      responses:
        "200":
          description: The round, with its ranking.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Round" }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/rounds/{round}/csv:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: round, in: path, required: true, schema: { type: integer } }
    get:
      operationId: saveRanking
      summary: Download the ranking of a round that has ended (teacher)
      responses:
        "200":
          description: UTF-8 with a byte order mark. The separator is a comma in English, a semicolon in Russian.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/seat:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: seatPupils
      summary: Make tables for those who are here and have no seat (teacher)
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/pause:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: pauseRound
      summary: Pause every table (teacher)
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/resume:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: resumeRound
      summary: Resume every table (teacher)
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/end:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: endRound
      summary: Stop every table, and reveal the maze (teacher)
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/rename:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: renamePupil
      summary: Rename a pupil, also in the latest round (teacher)
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [name], properties: { name: { type: string, maxLength: 40 } } }
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/remove:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: removePupil
      summary: Remove a pupil, or refuse one who knocks (teacher)
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/admit:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: admitPupil
      summary: Give one who knocks the name and the seat that they ask for (teacher)
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/skip:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: skipPupil
      summary: Pass for a pupil whose turn it is (teacher)
      responses:
        "204": { description: Done. }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

components:
  schemas:
    Choice:
      type: object
      required: [game]
      properties:
        game: { type: string }
        preset: { type: string, description: The game's first by default. }
        size: { type: integer, description: The most pupils at a table. The fewest that the game takes by default. }
        help: { enum: [paper, scribe, cartographer], default: scribe }
        maze: { type: string, description: A drawing or a record. Without it the maze is random. }
        starts: { type: string, description: "Cells of that maze, such as b2 c2. If they are too few for a table, fair ones are picked." }
    Class:
      type: object
      required: [id, title, role]
      properties:
        id: { type: string }
        title: { type: string }
        role: { enum: [teacher, pupil, knocking, stranger] }
        name: { type: string, description: The caller's in this class. }
        table: { type: string, description: The id of the pupil's table in the latest round. }
        round: { $ref: "#/components/schemas/Round" }
        pupils:
          description: For the teacher.
          type: array
          items:
            type: object
            properties:
              id: { type: string }
              name: { type: string }
              here: { type: boolean }
              seated: { type: boolean }
              knocking: { type: boolean, description: Asks for the place of the pupil with this name. }
              namesakeHere: { type: boolean, description: That pupil is here too. }
        tables:
          description: For the teacher, during a round, in the order of their numbers.
          type: array
          items:
            type: object
            properties:
              id: { type: string }
              over: { type: boolean }
              seats:
                type: array
                items:
                  type: object
                  properties:
                    pupil: { type: string, description: Empty for a bot or a removed pupil. }
                    name: { type: string }
                    outcome: { $ref: "#/components/schemas/Outcome" }
                    moves: { type: integer }
                    toMove: { type: boolean }
    Round:
      type: object
      required: [number, game, paused, started, ended]
      properties:
        number: { type: integer }
        game: { type: string }
        paused: { type: boolean }
        started: { type: integer, description: Unix milliseconds. }
        ended: { type: integer, description: "Unix milliseconds, or 0." }
        ranking:
          type: array
          items:
            type: object
            properties:
              place: { type: integer }
              name: { type: string }
              table: { type: integer }
              outcome: { $ref: "#/components/schemas/Outcome" }
              moves: { type: integer }
              mine: { type: boolean }
    Outcome:
      enum: [solved, won, treasure, drawn, trying, lost, resigned, helped]
