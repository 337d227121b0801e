openapi: 3.1.0
info:
  title: Igroteka
  version: "1"
  description: >-
    Tables, moves and guests come first, then each feature under a comment.
    A request with an unknown field is refused. An answer may gain fields. Times are Unix milliseconds.
servers:
  - url: /api/v1
security: [{ token: [] }, { guest: [] }]

paths:
  /healthz:
    servers:
      - url: /
    get:
      operationId: health
      summary: Whether the database answers
      security: []
      responses:
        "200":
          description: It does.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /games:
    get:
      operationId: listGames
      summary: The games that are offered
      security: []
      responses:
        "200":
          description: Each game with its options and presets.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Game" } }
        default: { $ref: "#/components/responses/Problem" }

  /tables:
    post:
      operationId: createTable
      summary: Create a private table
      description: >-
        It starts when every seat is taken and ready. A guest's cookie, if sent, puts it among that guest's
        games.
      security: [{}, { guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewTable" }
      responses:
        "201":
          description: The creator's seat and token.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Ticket" }
        default: { $ref: "#/components/responses/Problem" }

  /records:
    post:
      operationId: uploadRecord
      summary: Keep a record as a finished table
      description: >-
        The body is the file, in UTF-8, UTF-16 or Windows-1251, up to 2 MB.
      security: [{}, { guest: [] }]
      requestBody:
        content:
          text/plain:
            schema: { type: string }
      responses:
        "201":
          description: The new table.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: { type: string }
        "422": { $ref: "#/components/responses/Problem", description: "The record does not replay; `line` says where." }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getTable
      summary: Read a table, or wait for it to change
      description: >-
        The id is all that a spectator needs. With `lang`, the answer also has the fields of Log.
      security: [{}, { token: [] }, { guest: [] }]
      parameters:
        - { name: after, in: query, schema: { type: integer }, description: "Wait up to 25 s for a later move or another status. A finished table answers at once." }
        - { name: status, in: query, schema: { type: string }, description: "With `after`: the status last seen, so that a change between two requests is not missed." }
        - { $ref: "#/components/parameters/lang" }
      responses:
        "200":
          description: The table as the caller sees it.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Table" }
        "401": { $ref: "#/components/responses/Problem", description: "The token is not this table's." }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/socket:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: openSocket
      summary: Follow a table over a WebSocket
      description: >-
        The server sends `{"type": "update"}` with the fields of Progress and Log, and those of Setup at first
        and when they change. It sends `{"type": "ping"}` after 15 s of silence. The client may send `{"type":
        "move"}` with the fields of Move, which is answered by `moved` with those of Answer or by `problem`; and
        `ping`, which is answered by `pong`.
      security: [{}, { token: [] }, { guest: [] }]
      parameters:
        - { name: after, in: query, schema: { type: integer }, description: "The number of moves that the client has." }
        - { $ref: "#/components/parameters/lang" }
      responses:
        "101":
          description: The socket is open.
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/join:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: join
      summary: Take a seat
      description: >-
        A caller who has a seat keeps it, gets an empty token, and thereby agrees to a rematch or takes the seat
        back from a bot.
      security: [{}, { token: [] }, { guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: "#/components/schemas/Name" }
                seat: { type: integer, description: The default is the first free one. }
      responses:
        "200":
          description: The seat and its token.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Ticket" }
        "409": { $ref: "#/components/responses/Problem", description: "The table is full, or the seat is taken." }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/moves:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: move
      summary: Make a move
      description: >-
        The same request from the same seat, however much later, gets the same answer and changes nothing.
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Move" }
      responses:
        "200":
          description: The game right after the move, which is durable.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Answer" }
        "409": { $ref: "#/components/responses/Problem", description: "`seq` is not the current one." }
        "422": { $ref: "#/components/responses/Problem", description: "The move is illegal." }
        "503": { $ref: "#/components/responses/Problem", description: "The database is locked or away. Send the same request again." }
        "507": { $ref: "#/components/responses/Problem", description: "The disk is full." }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/record:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getRecord
      summary: The game as text
      security: [{}, { token: [] }, { guest: [] }]
      responses:
        "200":
          description: The view while the game runs or is sealed; the full record after it, and always for a host.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/scene:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getScene
      summary: What the browser's board draws
      security: [{}, { token: [] }, { guest: [] }]
      parameters:
        - { name: seq, in: query, schema: { type: integer }, description: "After so many moves. The default is all." }
        - { name: seat, in: query, schema: { type: integer }, description: "From one of the caller's seats, or after the end from any." }
        - { $ref: "#/components/parameters/lang" }
      responses:
        "200":
          description: The scene, or null while the table waits.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Scene" }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/maze:
    parameters: [{ $ref: "#/components/parameters/id" }]
    put:
      operationId: handInMaze
      summary: Hand in the maze for the opponent
      description: >-
        For a table created with `draw`. Until the start it may be replaced.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [drawing]
              properties:
                drawing: { type: string }
                seat: { $ref: "#/components/schemas/OwnSeat" }
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/code:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: issueCode
      summary: Get the table's short code
      description: >-
        For the owner and the players. It lasts three hours from the last time that it was asked for.
      responses:
        "200":
          description: The code.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Code" }
        default: { $ref: "#/components/responses/Problem" }

  /codes/{code}:
    get:
      operationId: findCode
      summary: Look up a short code
      security: []
      parameters:
        - { name: code, in: path, required: true, schema: { type: string }, description: "Nine digits. Spaces and dashes do not count." }
      responses:
        "200":
          description: What the code stands for.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Code" }
        "404": { $ref: "#/components/responses/Problem", description: "It is wrong or has expired." }
        "429": { $ref: "#/components/responses/Problem", description: "The address has tried too many wrong ones." }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/rematch:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: rematch
      summary: Ask for a rematch, or agree to one
      description: >-
        The new table has the same settings, new secrets, and the seats moved on by one. The same tokens work
        there. It starts when every person has asked.
      responses:
        "200":
          description: The new table.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/hint:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: hint
      summary: Ask what a strong bot would do
      description: >-
        Only where all other seats are bots. The record marks the next move.
      parameters:
        - { $ref: "#/components/parameters/lang" }
      responses:
        "200":
          description: The action, and its name in words.
          content:
            application/json:
              schema:
                type: object
                properties:
                  action: { type: string }
                  text: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/dice:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: rollDice
      summary: Type in a real die's roll
      description: >-
        For a table created with `realDice`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [seq, dice]
              properties:
                seq: { type: integer }
                dice: { type: integer }
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/undo:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: undo
      summary: Take back the last typed roll, or the last person's move
      description: >-
        For a running game on one device. The bots' moves that followed go with it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [seq]
              properties:
                seq: { type: integer }
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/pause:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: pause
      summary: Stop the moves, the bots and the clock
      description: >-
        For the owner.
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/resume:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: resume
      summary: End a pause
      description: >-
        For the owner and, unless the table is `grouped`, any player.
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/end:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: end
      summary: End the game with its result open
      description: >-
        For the owner.
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/unseal:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: unseal
      summary: Let the secrets out at the end
      description: >-
        For the host of a sealed table.
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/seats/{seat}/skip:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/seat" }]
    post:
      operationId: skip
      summary: Pass for the player whom the table waits for
      description: >-
        Before the start, the player counts as ready and gets a maze by the computer. For the owner at once, and
        without a running clock for any player once `waited` exceeds `patience`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                seq: { type: integer, description: "If given it must be the current one, so that asking twice skips once." }
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/seats/{seat}/bot:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/seat" }]
    post:
      operationId: seatBot
      summary: Give a free seat to a bot, or have one stand in
      description: >-
        For whoever may skip the seat and, unless the table is `grouped` or their clock runs, its holder.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                level: { $ref: "#/components/schemas/Level" }
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/seats/{seat}/reclaim:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/seat" }]
    post:
      operationId: reclaim
      summary: Take one's seat back from a bot
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/seats/{seat}/remove:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/seat" }]
    post:
      operationId: remove
      summary: Remove a player
      description: >-
        Before the start it frees the seat, and the holder may do it too. Later it is for the owner, and resigns
        for the player.
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/seats/{seat}/rename:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/seat" }]
    post:
      operationId: rename
      summary: Change the name in a seat
      description: >-
        For the owner and, unless the table is `grouped`, the holder.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { $ref: "#/components/schemas/Name" }
      responses:
        "204": { description: Done and durable. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/notebook:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getNotebook
      summary: Read one's private notes on a table
      security: [{ guest: [] }]
      responses:
        "200":
          description: Version 0, with null data, is the blank notebook.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Notebook" }
        default: { $ref: "#/components/responses/Problem" }
    put:
      operationId: saveNotebook
      summary: Save the notes over the version last read
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Notebook" }
      responses:
        "200":
          description: The new version.
          content:
            application/json:
              schema:
                type: object
                properties:
                  version: { type: integer }
        "409": { $ref: "#/components/responses/Problem", description: "Another device saved first." }
        default: { $ref: "#/components/responses/Problem" }

  /me:
    get:
      operationId: getMe
      summary: The cookie's guest
      security: [{ guest: [] }]
      responses:
        "200":
          description: The guest.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Guest" }
        default: { $ref: "#/components/responses/Problem" }
    put:
      operationId: putMe
      summary: Become a guest, or change one's name
      security: [{}, { guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { $ref: "#/components/schemas/Name" }
      responses:
        "200":
          description: The guest. A new one gets the cookie.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Guest" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: deleteMe
      summary: Delete the guest, for good
      description: >-
        Tables with no other person are deleted. At the others the guest resigns, and the name becomes "???".
        After a failure, call it again.
      security: [{ guest: [] }]
      responses:
        "204": { description: "Deleted, and the cookie is cleared." }
        default: { $ref: "#/components/responses/Problem" }

  /me/key:
    get:
      operationId: getKey
      summary: The key for a personal link
      security: [{ guest: [] }]
      responses:
        "200":
          description: Whoever has it is this guest.
          content:
            application/json:
              schema:
                type: object
                properties:
                  key: { type: string }
        default: { $ref: "#/components/responses/Problem" }
    post:
      operationId: useKey
      summary: Become the guest with that key
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [key]
              properties:
                key: { type: string }
      responses:
        "200":
          description: The guest, with the cookie.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Guest" }
        default: { $ref: "#/components/responses/Problem" }

  /me/tables:
    get:
      operationId: myTables
      summary: The guest's games
      security: [{ guest: [] }]
      parameters:
        - { name: before, in: query, schema: { type: integer }, description: "The `next` of the page before." }
      responses:
        "200":
          description: All unfinished games, those that wait for the guest first; and a page of finished ones.
          content:
            application/json:
              schema:
                type: object
                properties:
                  unfinished: { type: array, items: { $ref: "#/components/schemas/Summary" } }
                  finished: { type: array, items: { $ref: "#/components/schemas/Summary" } }
                  next: { type: integer, description: 0 on the last page. }
        default: { $ref: "#/components/responses/Problem" }

  # A guest's own data

  /me/export:
    get:
      operationId: exportMe
      summary: Download all that is kept about the guest
      description: >-
        index.json has the archive's format, 1, and lists the games. games/ has each one's record, or its view while
        its secrets are not out. data/KIND.jsonl has the guest's name, notebooks, mazes and so on, one to a line.
      security: [{ guest: [] }]
      responses:
        "200":
          description: A ZIP archive.
          content:
            application/zip: {}
        default: { $ref: "#/components/responses/Problem" }

  # Awards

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
        default: { $ref: "#/components/responses/Problem" }

  # Ready mazes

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
        default: { $ref: "#/components/responses/Problem" }

  # The notebook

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
        default: { $ref: "#/components/responses/Problem" }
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
        default: { $ref: "#/components/responses/Problem" }

  # Editors, the library and shared mazes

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
        default: { $ref: "#/components/responses/Problem" }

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
        default: { $ref: "#/components/responses/Problem" }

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
        default: { $ref: "#/components/responses/Problem" }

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
        "429": { $ref: "#/components/responses/Problem", description: The server is busy with other estimates. }
        default: { $ref: "#/components/responses/Problem" }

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
        default: { $ref: "#/components/responses/Problem" }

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
        default: { $ref: "#/components/responses/Problem" }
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
        default: { $ref: "#/components/responses/Problem" }

  /library/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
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
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: deleteDesign
      summary: Delete a design, and its link
      security: [{ guest: [] }]
      responses:
        "204": { description: Deleted. }
        default: { $ref: "#/components/responses/Problem" }

  /library/{id}/share:
    parameters: [{ $ref: "#/components/parameters/id" }]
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
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: unshareMaze
      summary: Withdraw a maze's link for good
      security: [{ guest: [] }]
      responses:
        "200": { $ref: "#/components/responses/Entry" }
        default: { $ref: "#/components/responses/Problem" }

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
        default: { $ref: "#/components/responses/Problem" }

  # Classes

  /classes:
    post:
      operationId: openClass
      summary: Open a class, as its teacher
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [title], properties: { title: { type: string, maxLength: 60 } } }
      security: [{ guest: [] }]
      responses:
        "201":
          description: The new class.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/class:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string } }
    get:
      operationId: getClassOfTable
      summary: Read the class that a table belongs to, as its teacher or a player
      security: [{ guest: [] }]
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Class" }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    get:
      operationId: getClass
      summary: Read a class; a pupil who does counts as here for two minutes
      security: [{ guest: [] }]
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Class" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: deleteClass
      summary: Delete a class between rounds (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/code:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: issueClassCode
      summary: Get the short code, good for three hours from now (teacher)
      security: [{ guest: [] }]
      responses:
        "200":
          description: The code.
          content:
            application/json:
              schema: { type: object, required: [code], properties: { code: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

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
      security: [{ guest: [] }]
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Class" }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/leave:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: leaveClass
      summary: Free this browser for another pupil; the name stays on the list
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/rounds:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    get:
      operationId: listRounds
      summary: List the rounds, the last first (teacher)
      security: [{ guest: [] }]
      responses:
        "200":
          description: The rounds, without rankings.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Round" } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      operationId: startRound
      summary: Start a round, and seat all who are here (teacher)
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Choice" }
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/rounds/{round}:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: round, in: path, required: true, schema: { type: integer } }
    get:
      operationId: getRound
      summary: Read a round that has ended (teacher or pupil)
      security: [{ guest: [] }]
      responses:
        "200":
          description: The round, with its ranking.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Round" }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/rounds/{round}/csv:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: round, in: path, required: true, schema: { type: integer } }
    get:
      operationId: saveRanking
      summary: Download the ranking of a round that has ended (teacher)
      security: [{ guest: [] }]
      responses:
        "200":
          description: UTF-8 with a byte order mark. The separator is a comma in English, a semicolon in Russian.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/seat:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: seatPupils
      summary: Make tables for those who are here and have no seat (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/pause:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: pauseRound
      summary: Pause every table (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/resume:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: resumeRound
      summary: Resume every table (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/end:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: endRound
      summary: Stop every table, and reveal the maze (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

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
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/remove:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: removePupil
      summary: Remove a pupil, or refuse one who knocks (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/admit:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: admitPupil
      summary: Give one who knocks the name and the seat that they ask for (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/skip:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: skipPupil
      summary: Pass for a pupil whose turn it is (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  # The maze of the day

  /daily:
    get:
      operationId: getToday
      summary: Read today's challenge, with the guest's try, streak and earlier days
      security: [{ guest: [] }]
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
        default: { $ref: "#/components/responses/Problem" }
    post:
      operationId: playToday
      summary: Begin the guest's one try of today, or find it again
      security: [{ guest: [] }]
      responses:
        "200":
          description: The table.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/daily:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getDayOfTable
      summary: Read the day whose try a table is, and unseal the table if that day is over
      security: [{ guest: [] }]
      responses:
        "200":
          description: The day, with this table's try.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Day" }
        default: { $ref: "#/components/responses/Problem" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: "A seat's token. Where it is sent, it decides." }
    guest: { type: apiKey, in: cookie, name: igroteka }

  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    seat: { name: seat, in: path, required: true, schema: { type: integer, minimum: 1 } }
    lang: { name: lang, in: query, schema: { enum: [en, ru] } }
    game: { name: game, in: path, required: true, schema: { enum: [labyrinth, roaches] } }

  responses:
    Problem:
      description: A refusal or a failure, as in RFC 9457.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Entry:
      description: The design as it is now kept.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Entry" }
    Ticket:
      description: The new table.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Ticket" }

  schemas:
    Name: { type: string, minLength: 1, maxLength: 40 }
    Level: { enum: [easy, normal, strong], default: normal }
    Status: { enum: [waiting, playing, over] }
    Help: { enum: [paper, scribe, cartographer], default: scribe }
    Result: { type: string, description: "`open`, `draw`, or the winner's seat." }
    Ending: { enum: ["", stopped, uploaded], description: "Why the table is over, where the rules did not end it." }
    Seats: { type: array, items: { type: integer } }
    OwnSeat: { type: integer, description: "On one device: which of the caller's seats. The default is the one that is waited for." }
    Scene: { type: [object, "null"], description: "For this version's own boards. Its form is no promise." }

    Problem:
      type: object
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        detail: { type: string, description: "The cause, in the language of `lang` or Accept-Language." }
        code: { type: string, description: "The kind, the same in every language, such as `table.stale`." }
        line: { type: integer, description: The line of an uploaded text that is at fault. }

    Guest:
      type: object
      properties:
        id: { type: string }
        name: { $ref: "#/components/schemas/Name" }

    Game:
      type: object
      properties:
        name: { type: string }
        minSeats: { type: integer }
        maxSeats: { type: integer }
        die: { type: integer, description: "The die's faces, or 0." }
        draws: { type: boolean, description: Whether players can draw their mazes. }
        options:
          type: array
          items:
            type: object
            properties:
              key: { type: string }
              choices: { type: array, items: { type: string }, description: If empty the value is a number. }
              min: { type: integer }
              max: { type: integer }
        presets:
          type: array
          description: The first is the default.
          items:
            type: object
            properties:
              name: { type: string }
              seats: { type: integer }
              settings: { type: object, additionalProperties: { type: string } }

    NewTable:
      type: object
      required: [game]
      properties:
        game: { type: string }
        seats: { type: integer, description: "The default is the preset's, or the number of `players` and `bots`." }
        name: { $ref: "#/components/schemas/Name", description: "The default is the guest's." }
        seat: { type: integer, description: "The creator's. The default is the first free one." }
        preset: { type: string }
        settings:
          type: object
          additionalProperties: { type: string }
          description: Options, and any keys of a record's header. An empty value takes the preset's away.
        bots: { type: object, additionalProperties: { $ref: "#/components/schemas/Level" }, description: By seat. }
        clock:
          type: integer
          maximum: 1209600
          description: Seconds for each move. Running out passes, and the third time in a row resigns.
        help: { $ref: "#/components/schemas/Help" }
        draw: { type: boolean, description: The players draw their mazes before the start. }
        players:
          type: array
          items: { $ref: "#/components/schemas/Name" }
          description: The people at one device. The creator holds all their seats.
        realDice: { type: boolean, description: "With `players`: rolls are typed in." }
        host: { type: boolean, description: The creator takes no seat and sees the secrets. }
        sealed: { type: boolean, description: "With `host`: the secrets stay hidden after the end." }

    Ticket:
      type: object
      properties:
        id: { type: string }
        seat: { type: integer, description: 0 for an owner who has none. }
        token: { type: string, description: Given once. }

    Move:
      type: object
      required: [seq, action]
      properties:
        seq: { type: integer, description: "The moves made so far. `resign` alone ignores it." }
        action: { type: string, examples: [go up, draw, resign] }
        seat: { $ref: "#/components/schemas/OwnSeat" }

    Answer:
      type: object
      properties:
        seq: { type: integer }
        reply: { type: string, description: Empty where there is none. }
        turn: { type: integer }
        status: { $ref: "#/components/schemas/Status" }

    Table:
      allOf:
        - $ref: "#/components/schemas/Progress"
        - $ref: "#/components/schemas/Setup"
        - $ref: "#/components/schemas/Log"

    Progress:
      type: object
      properties:
        status: { $ref: "#/components/schemas/Status" }
        seq: { type: integer, description: "The moves made, draw offers included." }
        turn: { type: integer, description: 0 unless playing. }
        dice: { type: integer, description: The roll that the next move will use. Absent where there is none. }
        seat: { type: integer, description: "The caller's, or 0." }
        actions: { type: array, items: { type: string }, description: All that this seat may do now. Absent without one. }
        result: { $ref: "#/components/schemas/Result" }
        offers: { $ref: "#/components/schemas/Seats", description: Who offers a draw. }
        out: { $ref: "#/components/schemas/Seats", description: Who has left a game that goes on. }
        left: { type: integer, description: "Milliseconds on the clock, or 0 if none is set." }
        waited: { type: integer, description: Milliseconds for which the table has waited for this move. }

    Setup:
      type: object
      properties:
        id: { type: string }
        game: { type: string }
        preset: { type: string }
        custom: { type: boolean, description: "The settings differ from the preset's." }
        supplied: { type: boolean, description: "The creator supplied a secret, such as the maze." }
        fields: { type: object, additionalProperties: { type: string }, description: "The view's header; provisional before the start." }
        clock: { type: integer }
        help: { $ref: "#/components/schemas/Help" }
        paused: { type: boolean }
        sealed: { type: boolean }
        oneDevice: { type: boolean }
        realDice: { type: boolean }
        grouped: { type: boolean, description: "The table is one of a set, such as a class's, and has no rematch." }
        host: { type: string, description: "The host's name, or empty." }
        owner: { type: boolean, description: Whether the caller is the owner. }
        mine: { $ref: "#/components/schemas/Seats", description: "The caller's seats." }
        hints: { type: boolean, description: Whether the caller may ask for hints. }
        ending: { $ref: "#/components/schemas/Ending" }
        rematch: { type: string, description: "The next table's id, or empty." }
        seats: { type: array, items: { $ref: "#/components/schemas/Seat" } }
        toDraw: { $ref: "#/components/schemas/Seats", description: "The caller's seats that have yet to hand in a maze." }
        patience: { type: integer, description: Milliseconds of waiting after which any player may skip another. }
        commitment: { type: string, description: "From the start: the hex SHA-256 of the seed, a newline and the header." }
        reveal:
          type: [object, "null"]
          description: After the end, unless sealed.
          properties:
            seed: { type: string }
            header: { type: string, description: "The record's header, with the seats' numbers for the players' names." }

    Seat:
      type: object
      properties:
        name: { type: string, description: Empty for a free seat. }
        bot: { type: string, description: "The level that plays the seat, or empty." }
        standIn: { type: boolean, description: The bot plays for a person. }
        ready: { type: boolean, description: "False if it is free, is drawing, or has yet to agree to a rematch." }

    Log:
      type: object
      properties:
        from: { type: integer, description: "Keep so many moves, and append `moves`. It may be lower than was asked for." }
        moves: { type: array, items: { $ref: "#/components/schemas/LoggedMove" } }
        resultText: { type: string, description: "With `lang`, once there is a result." }
        scene: { $ref: "#/components/schemas/Scene" }

    LoggedMove:
      type: object
      properties:
        seat: { type: integer }
        action: { type: string }
        reply: { type: string }
        dice: { type: integer, description: The roll that came right before it. }
        hinted: { type: boolean }
        text: { type: string, description: "With `lang`: the move and its reply as a sentence." }
        diceText: { type: string }

    Summary:
      type: object
      properties:
        id: { type: string }
        game: { type: string }
        preset: { type: string }
        status: { $ref: "#/components/schemas/Status" }
        seq: { type: integer }
        turn: { type: integer }
        result: { $ref: "#/components/schemas/Result" }
        ending: { $ref: "#/components/schemas/Ending" }
        seats: { type: array, items: { $ref: "#/components/schemas/Seat" } }
        mine: { $ref: "#/components/schemas/Seats" }
        waitsForMe: { type: boolean }
        updated: { type: integer }

    Code:
      type: object
      properties:
        code: { type: string, pattern: "^[0-9]{9}$" }
        kind: { type: string, examples: [table] }
        id: { type: string }
        expires: { type: integer }

    Notebook:
      type: object
      required: [version, data]
      properties:
        version: { type: integer }
        data: { description: "Any JSON, up to 128 KB." }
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
    Day:
      type: object
      required: [day, botMoves, table, outcome, moves]
      properties:
        day: { type: string, format: date, description: In UTC. }
        botMoves: { type: integer, description: 0 if the bot did not get out. }
        table: { type: string, description: Empty before the try. }
        outcome: { enum: ["", escaped, late, failed], description: Empty until the game is over. }
        moves: { type: integer, description: 0 until the game is over. }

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
