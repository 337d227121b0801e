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

  /readyz:
    servers:
      - url: /
    get:
      operationId: readiness
      summary: Whether the database takes writes
      description: A 503 names the cause, such as `store.full` or `store.read-only`. An answer may be a second old.
      security: []
      responses:
        "200":
          description: It does.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /openapi.yaml:
    get:
      operationId: describeAPI
      summary: This description, with the server's own sub-path in its `servers`
      security: []
      responses:
        "200":
          description: The description.
          content:
            application/yaml:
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
        - { $ref: "#/components/parameters/changes" }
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
        `ping`, which is answered by `pong`. With `talk=1`, a client that holds a seat is also sent `{"type":
        "talk", "seat": 2, "phrase": "hello"}` for each remark that is made while it is connected, and `{"type": "nudge",
        "what": "notebook", "version": 3}` whenever its guest's notebook at this table is saved.
      security: [{}, { token: [] }, { guest: [] }]
      parameters:
        - { name: after, in: query, schema: { type: integer }, description: "The number of moves that the client has." }
        - { name: talk, in: query, schema: { type: integer, enum: [1] }, description: "Asks for table talk and nudges." }
        - { $ref: "#/components/parameters/lang" }
        - { $ref: "#/components/parameters/changes" }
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

  /tables/{id}/retry:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: retry
      summary: Try a finished game again from one of its positions
      description: >-
        Makes a `practice` table with the game's moves so far, the guest in one seat and bots in the others. A roll
        that lay on the table stays, and the later ones are new, unless a level set them. Where the game was over, or
        the seat out of it, the table begins before that seat's last move. A game that ran out of moves gets as many again.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Retry" }
      responses:
        "201":
          description: The new table.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Ticket" }
        "403": { $ref: "#/components/responses/Problem", description: "The game is not over, or it is sealed." }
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
          description: The action, its name in words, and why it is worth making.
          content:
            application/json:
              schema:
                type: object
                properties:
                  action: { type: string }
                  text: { type: string }
                  reason: { type: string, description: "One sentence, worked out from the caller's view alone." }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/hurry:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: hurry
      summary: Have the bots move without their pause
      description: >-
        For a player at the table. It lasts until a person is to move, or for one move if only bots are left.
        It does nothing if the game has moved on from `seq`, or if another node is moving the bots.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                seq: { type: integer }
      responses:
        "204": { description: Done. }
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
                takeBacks: { $ref: "#/components/schemas/TakeBacks" }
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
                takeBacks: { $ref: "#/components/schemas/TakeBacks" }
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

  /tables/{id}/cancel:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: cancel
      summary: Close a table whose game has not begun
      description: >-
        For the owner. The table is then over and sealed.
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
        Before the start, a player who is drawing gets a maze by the computer, and one who has not agreed to a rematch
        loses the seat to a bot. For the owner at once, and without a running clock for any player once `waited`
        exceeds `patience`.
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
        For whoever may skip the seat and, unless their clock runs, its holder. At a `grouped` table, for the owner
        alone. The seat of a player who has not agreed to a rematch becomes the bot's own.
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

  /tables/{id}/seats/{seat}/help:
    parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/seat" }]
    post:
      operationId: setHelp
      summary: Give a seat its own help with the map
      description: For the owner, before the start. The seat may still be free, but not a bot's.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [help]
              properties:
                help: { $ref: "#/components/schemas/Help" }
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
      parameters:
        - name: known
          in: query
          description: A version that the caller has. If it is still the latest, the data is null.
          schema: { type: integer }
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

  /preferences/lang:
    put:
      operationId: putLang
      summary: Choose this browser's language
      security: [{}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [value]
              properties:
                value: { enum: [en, ru] }
      responses:
        "204": { description: "The cookie `lang` is set." }
        default: { $ref: "#/components/responses/Problem" }

  /preferences/theme:
    put:
      operationId: putTheme
      summary: Choose this browser's theme
      security: [{}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [value]
              properties:
                value: { enum: [light, dark] }
      responses:
        "204": { description: "The cookie `theme` is set." }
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
                    enum: [counts, other-game, not-won, practice, own-setup, weak-opponent, unopposed, hinted, stand-in, early-resignation]
                  text: { type: string }
                  earned: { type: array, items: { type: string, enum: [second-flower, third-flower] } }
        default: { $ref: "#/components/responses/Problem" }

  # Ratings

  /me/ratings:
    get:
      operationId: getRatings
      summary: The caller's rating in each game
      responses:
        "200":
          description: By the game's name. Without a rated game it is a newcomer's.
          content:
            application/json:
              schema: { type: object, additionalProperties: { $ref: "#/components/schemas/Rating" } }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/rating:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getRatingChange
      summary: What a game did to the caller's rating
      responses:
        "200":
          description: The rating right after the game or, if the game has not counted, the present one.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Rating"
                  - type: object
                    required: [counted, change]
                    properties:
                      counted: { type: boolean }
                      change: { type: integer }
        default: { $ref: "#/components/responses/Problem" }

  # Finding a game. These are served only with `serve --lobby`.

  /challenges:
    get:
      operationId: listChallenges
      summary: The open challenges, and the caller's own
      description: Only on a server with `--lobby`, like all routes of challenges and of the leaderboard.
      responses:
        "200": { $ref: "#/components/responses/Challenges" }
        default: { $ref: "#/components/responses/Problem" }
    post:
      operationId: postChallenge
      summary: Offer a game for two to anybody
      description: >-
        It takes the place of the caller's last challenge. It is open for 10 minutes or, with a day for a move, for 3 days.
        A server has room for 100.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties:
                game: { type: string }
                preset: { type: string, description: One with even sides. The default is the game's first. }
                clock: { type: integer, enum: [60, 86400], default: 60 }
      responses:
        "200": { $ref: "#/components/responses/Challenges" }
        default: { $ref: "#/components/responses/Problem" }

  /challenges/mine:
    delete:
      operationId: withdrawChallenge
      summary: Withdraw the caller's challenge, unless it has been taken
      responses:
        "200": { $ref: "#/components/responses/Challenges" }
        default: { $ref: "#/components/responses/Problem" }

  /challenges/{id}/take:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    post:
      operationId: takeChallenge
      summary: Take a challenge, and so start its game
      description: >-
        One taker gets the game, and the same answer if they ask again. The others get 409 and `lobby.gone`.
        The taker's own challenge is withdrawn.
      responses:
        "200":
          description: The table.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/challenge:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: isChallenge
      summary: Whether a table began with a challenge
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { type: object, required: [challenge], properties: { challenge: { type: boolean } } }
        default: { $ref: "#/components/responses/Problem" }

  /leaders/{game}:
    parameters: [{ name: game, in: path, required: true, schema: { type: string } }]
    get:
      operationId: listLeaders
      summary: The best 50 of those who chose to be listed, and have 5 rated games
      responses:
        "200":
          description: From the highest rating.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [place, name, points, provisional, games, mine]
                  properties:
                    place: { type: integer }
                    name: { type: string }
                    points: { type: integer }
                    provisional: { type: boolean }
                    games: { type: integer }
                    mine: { type: boolean }
        default: { $ref: "#/components/responses/Problem" }

  /me/listed:
    put:
      operationId: setListed
      summary: Join the leaderboard, or leave it
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [listed], properties: { listed: { type: boolean } } }
      responses:
        "204": { description: Done. }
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
      description: A piece begins at the start and after each pit, river and hit. Refused with 403 if the asker's `myHelp` is `paper`.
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
      description: Refused with 403 unless the asker's `myHelp` is `cartographer`, with 429 while the asker has too much heavy work open, and with 503 while the server is overloaded.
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

  /designs/{game}/file:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      operationId: writeDesign
      summary: Write a legal design out for a number of seats
      security: []
      requestBody: { $ref: "#/components/requestBodies/SeatedDesign" }
      responses:
        "200":
          description: A record with no moves. The seats take a maze's starts in order, and any more get fair ones.
          content:
            application/json:
              schema:
                type: object
                properties:
                  file: { type: string }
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
        "429": { $ref: "#/components/responses/Problem", description: The asker has too much heavy work open. }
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

  /talk:
    get:
      operationId: listPhrases
      summary: All that can be said at a table, in the request's language
      security: [{}]
      parameters: [{ $ref: "#/components/parameters/lang" }]
      responses:
        "200":
          description: The phrases, and then the reactions, which have a picture.
          content:
            application/json:
              schema:
                type: object
                properties:
                  phrases:
                    type: array
                    items:
                      type: object
                      properties: { id: { type: string }, text: { type: string }, picture: { type: string } }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/talk:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: say
      summary: Say a set phrase to the players who have the table open. It is kept nowhere.
      security: [{ token: [] }, { guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [phrase], properties: { phrase: { type: string, description: Its id. } } }
      responses:
        "204": { description: It is said. }
        "429": { $ref: "#/components/responses/Problem", description: "A seat may say 3 in a row, then one in 10 s." }
        default: { $ref: "#/components/responses/Problem" }

  /push:
    get:
      operationId: describePush
      summary: What a browser needs to ask for notifications
      description: The routes under `/push` exist only on a server with a public `https` address.
      security: [{ guest: [] }, {}]
      responses:
        "200":
          description: The server's key, and the guest's subscriptions.
          content:
            application/json:
              schema:
                type: object
                properties:
                  key: { type: string, description: "The `applicationServerKey`, in base64url." }
                  subscriptions:
                    { type: object, additionalProperties: { type: string }, description: "Languages, by endpoint." }
        default: { $ref: "#/components/responses/Problem" }

  /push/subscription:
    put:
      operationId: subscribe
      summary: Have a browser notified, in the request's language. Past 10, the guest's oldest is dropped.
      security: [{ guest: [] }]
      parameters: [{ $ref: "#/components/parameters/lang" }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [endpoint, keys]
              properties:
                endpoint:
                  { type: string, maxLength: 2048, description: "At the push service of Google, Mozilla, Apple or Microsoft." }
                keys:
                  type: object
                  required: [p256dh, auth]
                  properties: { p256dh: { type: string }, auth: { type: string } }
      responses:
        "204": { description: The subscription is kept. }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: unsubscribe
      summary: Stop notifying a browser
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [endpoint], properties: { endpoint: { type: string } } }
      responses:
        "204": { description: The guest has no such subscription now. }
        default: { $ref: "#/components/responses/Problem" }

  /push/pages/{page}:
    parameters:
      - { name: page, in: path, required: true, schema: { type: string, maxLength: 64 }, description: "Made up by the page." }
    put:
      operationId: noteSighting
      summary: Say that a page is in view for the next 45 s, or has left it
      description: A guest is not notified of what they have in view. For one with no subscription nothing is kept.
      security: [{ guest: [] }, {}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [subject]
              properties:
                subject: { type: string, maxLength: 64, description: "The id of a table or of a tournament." }
                inView: { type: boolean }
      responses:
        "204": { description: It is noted. }
        default: { $ref: "#/components/responses/Problem" }

  /rulesets:
    get:
      operationId: listRulesets
      summary: The rules that the guest has named and kept, by name
      security: [{ guest: [] }, {}]
      responses:
        "200":
          description: Without a guest the list is empty.
          content:
            application/json:
              schema:
                type: object
                properties:
                  rulesets: { type: array, items: { $ref: "#/components/schemas/Ruleset" } }
                  most: { type: integer }
        default: { $ref: "#/components/responses/Problem" }
    post:
      operationId: keepRuleset
      summary: Keep rules under a name, in place of any that the game has under it, whatever its case
      description: Rules by which no game can be dealt are refused.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Ruleset" }
      responses:
        "200":
          description: The rules as they are kept.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Ruleset" }
        default: { $ref: "#/components/responses/Problem" }

  /rulesets/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    delete:
      operationId: deleteRuleset
      summary: Forget rules. Tables that were made with them keep theirs.
      security: [{ guest: [] }]
      responses:
        "204": { description: The guest has no such rules now. }
        default: { $ref: "#/components/responses/Problem" }

  /logs:
    post:
      operationId: beginLog
      summary: Begin the log of a game of Labyrinth on paper. A guest may keep 50, of 2,000 moves each.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [players]
              properties:
                players: { type: array, items: { type: string } }
                preset: { type: string }
                settings: { type: object, additionalProperties: { type: string } }
                help: { $ref: "#/components/schemas/Help" }
      responses:
        "201":
          description: The log is kept.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /logs/typed:
    post:
      operationId: uploadLog
      summary: Keep a view of Labyrinth as a log. It may be typed in plain Russian or English.
      security: [{ guest: [] }]
      requestBody:
        content:
          text/plain:
            schema: { type: string }
      responses:
        "201":
          description: The log is kept.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /logs/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getLog
      summary: One of the guest's logs
      security: [{ guest: [] }]
      responses:
        "200": { $ref: "#/components/responses/PaperLog" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      operationId: setLogHelp
      summary: Choose the help with the maps
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [version, help]
              properties:
                version: { type: integer, description: The version that the sender saw. Any other gives 409. }
                help: { $ref: "#/components/schemas/Help" }
      responses:
        "200": { $ref: "#/components/responses/PaperLog" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: deleteLog
      summary: Delete a log
      security: [{ guest: [] }]
      responses:
        "204": { description: The guest has no such log now. }
        default: { $ref: "#/components/responses/Problem" }

  /logs/{id}/text:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getLogText
      summary: A log as a file
      security: [{ guest: [] }]
      responses:
        "200":
          description: A view.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /logs/{id}/check:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: checkLog
      summary: Whether any maze gives all the replies
      security: [{ guest: [] }]
      parameters: [{ name: long, in: query, description: If present the search is longer., schema: { type: string } }]
      responses:
        "200":
          description: The finding. It is refused with 429 while the asker has too much heavy work open, and with 503 while the server is overloaded.
          content:
            application/json:
              schema:
                type: object
                properties:
                  version: { type: integer }
                  verdict: { enum: [fits, clash, unsettled], description: "A maze was found; none exists; or the search ran out." }
                  clash: { type: array, items: { $ref: "#/components/schemas/PaperMove" } }
                  first: { type: boolean, description: A maze fits all the moves before the last of the clash. }
                  chart: { $ref: "#/components/schemas/Map" }
        default: { $ref: "#/components/responses/Problem" }

  /logs/{id}/moves:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: enterMove
      summary: Enter the next move with the host's reply
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [version, action]
              properties:
                version: { type: integer, description: The version that the sender saw. Any other gives 409. }
                seat: { type: integer, description: The seat to move unless given. }
                action: { type: string }
                reply: { type: string }
      responses:
        "200": { $ref: "#/components/responses/PaperLog" }
        default: { $ref: "#/components/responses/Problem" }

  /logs/{id}/undo:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      operationId: undoInLog
      summary: Take back a correction that was the last change, or else the last move
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [version]
              properties:
                version: { type: integer, description: The version that the sender saw. Any other gives 409. }
      responses:
        "200": { $ref: "#/components/responses/PaperLog" }
        default: { $ref: "#/components/responses/Problem" }

  /logs/{id}/moves/{number}:
    parameters:
      - { $ref: "#/components/parameters/id" }
      - { name: number, in: path, required: true, schema: { type: integer, minimum: 1 } }
    get:
      operationId: getAlternatives
      summary: What could have been done and said in place of a move
      security: [{ guest: [] }]
      responses:
        "200":
          description: The choices before that move.
          content:
            application/json:
              schema:
                type: object
                properties:
                  version: { type: integer }
                  choices: { $ref: "#/components/schemas/PaperChoices" }
        default: { $ref: "#/components/responses/Problem" }
    put:
      operationId: correctMove
      summary: Correct a move. The later ones are removed from the first that no longer follows.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [version, action]
              properties:
                version: { type: integer, description: The version that the sender saw. Any other gives 409. }
                action: { type: string }
                reply: { type: string }
                preview: { type: boolean, description: Change nothing and say what would happen. }
      responses:
        "200":
          description: The log, or the preview.
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/PaperLog"
                  - type: object
                    required: [move]
                    properties:
                      move: { $ref: "#/components/schemas/PaperMove" }
                      kept: { type: integer, description: The later moves that stay. }
                      lost: { type: array, items: { $ref: "#/components/schemas/PaperMove" } }
                      cause: { type: string, description: Why the first lost move no longer follows. }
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
                was:
                  $ref: "#/components/schemas/Fields"
                  description: The fields that were opened. If the design has others by now, the answer is 409, `library.changed`.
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
            schema:
              type: object
              required: [title]
              properties:
                title: { type: string, maxLength: 60 }
                tournament: { type: boolean, description: "Its teacher is then the organiser, and its pupils the players." }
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

  /classes/{class}/standings:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    get:
      operationId: getStandings
      summary: Read a tournament's standings or a class's totals (teacher or pupil)
      security: [{ guest: [] }]
      responses:
        "200":
          description: The standings, with the cards.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Standings" }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/standings/csv:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    get:
      operationId: saveStandings
      summary: Download the standings (teacher or pupil)
      security: [{ guest: [] }]
      responses:
        "200":
          description: A row for each player.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/rounds/{round}/matches:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: round, in: path, required: true, schema: { type: integer } }
    get:
      operationId: listMatches
      summary: List the matches of a tournament's round (organiser or player)
      security: [{ guest: [] }]
      responses:
        "200":
          description: The matches.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TournamentMatch" } }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/begin:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: beginTournament
      summary: Fix a tournament's rules, and start its first round (organiser)
      requestBody:
        content:
          application/json:
            schema:
              description: The size is 1 for a race, 2 for pairs or 4 for groups. The computer draws the mazes.
              allOf:
                - $ref: "#/components/schemas/Choice"
                - type: object
                  properties:
                    system: { enum: [swiss, all-play-all, knockout], default: swiss }
                    clock: { type: integer, default: 60, description: Seconds for a move. }
                    rounds: { type: integer, maximum: 20, description: "Of a Swiss or a race; 0 suits the number of players." }
                    bot: { type: string, description: The level that sits in at a table which is short. }
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/next:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: pairRound
      summary: Pair and start the round with that number, once (organiser)
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [round], properties: { round: { type: integer } } }
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/correct:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: correctResult
      summary: Overrule the result of a match, and stop it if it is being played (organiser)
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [round, match]
              properties:
                round: { type: integer }
                match: { type: integer, description: Its number. }
                best: { type: array, items: { type: integer }, description: "The players who won or drew, counted from 1." }
                moves: { type: integer, description: "In a race, those in which the maze was solved, or 0." }
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/finish:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: finishTournament
      summary: End a tournament between rounds, and show the podium (organiser)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/withdraw:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: withdraw
      summary: Leave a tournament, and resign the game that is being played (player)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/return:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
    post:
      operationId: returnToTournament
      summary: Be paired again (player)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/withdraw:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: withdrawPlayer
      summary: Take a player out of the pairings, and resign their game (organiser)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/return:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: returnPlayer
      summary: Have a player paired again (organiser)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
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

  /classes/{class}/pupils/{pupil}/enrol:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: enrolPupil
      summary: Let one who knocks in as a new pupil, with a number after the name (teacher)
      security: [{ guest: [] }]
      responses:
        "204": { description: Done. }
        default: { $ref: "#/components/responses/Problem" }

  /classes/{class}/pupils/{pupil}/bot:
    parameters:
      - { name: class, in: path, required: true, schema: { type: string } }
      - { name: pupil, in: path, required: true, schema: { type: string } }
    post:
      operationId: seatBotForPupil
      summary: Have the easy bot stand in for a pupil (teacher)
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
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                seq: { type: integer, description: "The table's `seq` as the teacher saw it. If it has moved on, the answer is 409." }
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
                      standing:
                        type: object
                        description: >-
                          Once the try is over, and not in the offline app: the other tries that have ended today.
                          To a try that did not get out, all who did are quicker.
                        required: [quicker, level, slower, notOut]
                        properties:
                          quicker: { type: integer }
                          level: { type: integer }
                          slower: { type: integer }
                          notOut: { type: integer }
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

  /daily/past/{day}:
    parameters: [{ name: day, in: path, required: true, schema: { type: string, format: date } }]
    post:
      operationId: playPastDay
      summary: Begin a `practice` table in the maze of one of the 28 days before today, or find the unfinished one
      security: [{ guest: [] }]
      responses:
        "200":
          description: The table.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        "404": { $ref: "#/components/responses/Problem", description: It is not one of those days. }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/daily:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getDayOfTable
      summary: Read the day in whose maze a table is a try, or practice
      security: [{ guest: [] }]
      responses:
        "200":
          description: The day, with this table's try.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Day" }
        default: { $ref: "#/components/responses/Problem" }

  # The Adventure. An adventurer is one of those who keep their own progress under a guest.
  /adventure:
    get:
      operationId: getPath
      summary: Read the path as the adventurer at this device has it
      security: [{}, { guest: [] }]
      responses:
        "200":
          description: The path.
          content:
            application/json:
              schema:
                type: object
                required: [adventurer, party, pictures, chapters, next, begun, stars, maxStars]
                properties:
                  adventurer: { $ref: "#/components/schemas/Adventurer" }
                  party: { type: array, minItems: 1, maxItems: 6, items: { $ref: "#/components/schemas/Adventurer" } }
                  pictures: { type: array, items: { type: string }, description: Those that an adventurer may have. }
                  chapters:
                    type: array
                    items:
                      type: object
                      required: [game, title, levels]
                      properties:
                        game: { type: string }
                        title: { type: string }
                        levels:
                          type: array
                          items:
                            allOf:
                              - $ref: "#/components/schemas/AdventureLevel"
                              - type: object
                                required: [open, unfinished, stars]
                                properties:
                                  open: { type: boolean }
                                  unfinished: { type: boolean, description: A try waits to be taken up again. }
                                  stars: { type: integer, description: The most that a try has earned; 0 until it is passed. }
                  next:
                    description: The level to go on with, or null once all are passed.
                    oneOf: [{ $ref: "#/components/schemas/AdventureLevel" }, { type: "null" }]
                  begun: { type: boolean, description: The adventurer has tried a level. }
                  stars: { type: integer }
                  maxStars: { type: integer }
        default: { $ref: "#/components/responses/Problem" }

  /adventure/tries:
    post:
      operationId: playLevel
      summary: Find the unfinished try at a level, or deal a new one. A locked level gives 403.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [adventurer]
              properties:
                adventurer: { type: string, description: It also becomes the one at this device. }
                level: { type: string, description: By default the path's `next`. }
                instead: { type: string, description: "A table to give up for a new one, if it is still the latest try." }
      responses:
        "200":
          description: The table.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/adventure:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getTry
      summary: Read the coach's tip or the verdict at one's own try. Any other table gives 404.
      security: [{ guest: [] }]
      responses:
        "200":
          description: The try.
          content:
            application/json:
              schema:
                type: object
                required: [adventurer, picture, level, verbs, notebook, seq, tip, do, verdict]
                properties:
                  adventurer: { type: string }
                  picture: { type: string, description: The adventurer's. }
                  level: { $ref: "#/components/schemas/AdventureLevel" }
                  verbs: { type: array, items: { type: string }, description: "The kinds of action in play, or empty for all. The table refuses the others." }
                  notebook: { enum: [untaught, taught, known], description: "`taught` in the level that teaches it." }
                  seq: { type: integer, description: The position that the tip is about. }
                  tip: { type: string }
                  do: { type: string, description: The action that the tip asks for; often empty. }
                  verdict:
                    type: [object, "null"]
                    description: Null until the table is over.
                    required: [stars, reason, chapter, ends, next]
                    properties:
                      stars: { type: integer, description: 0 unless the level is passed. }
                      reason: { type: string, description: Empty for a try that was given up. }
                      chapter: { type: string, description: The title of the level's own. }
                      ends: { enum: ["", chapter, path] }
                      next: { oneOf: [{ $ref: "#/components/schemas/AdventureLevel" }, { type: "null" }] }
        default: { $ref: "#/components/responses/Problem" }

  /adventure/adventurer:
    put:
      operationId: chooseAdventurer
      summary: Say who is at this device. A cookie keeps it.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [id], properties: { id: { type: string } } }
      responses:
        "204": { description: Chosen. }
        default: { $ref: "#/components/responses/Problem" }

  /adventure/adventurers:
    post:
      operationId: addAdventurer
      summary: Add and choose an adventurer. A guest has at most six, with different pictures and names.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AdventurerLooks" }
      responses:
        "201":
          description: The adventurer.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

  /adventure/adventurers/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    put:
      operationId: renameAdventurer
      summary: Change an adventurer's name and picture
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AdventurerLooks" }
      responses:
        "204": { description: Changed. }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      operationId: removeAdventurer
      summary: Delete an adventurer with their stars and tables. After the last, a new first one is there.
      security: [{ guest: [] }]
      responses:
        "204": { description: Deleted. }
        default: { $ref: "#/components/responses/Problem" }

  # By post. A letter travels in a body, so that it stays out of addresses and logs.
  /post/challenges:
    post:
      operationId: writeChallenge
      summary: Write the first letter of a game by post. Nothing is stored.
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties:
                game: { enum: [labyrinth, duel] }
                maze: { type: string, description: "Duel: the drawing that the other player will walk." }
                table: { type: string, description: "Labyrinth: a finished table whose maze is no secret." }
                fields: { $ref: "#/components/schemas/Fields", description: "Labyrinth, without `table`: a design." }
      responses:
        "200":
          description: The letter.
          content:
            application/json:
              schema: { type: object, required: [code], properties: { code: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

  /post/read:
    post:
      operationId: readLetter
      summary: Read a letter, or the guest's answer to it if they have walked. Nothing is stored.
      security: [{}, { guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Link" }
      responses:
        "200":
          description: The letter, as it stands for this reader.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Letter" }
        default: { $ref: "#/components/responses/Problem" }

  /post/walks:
    post:
      operationId: walkLetter
      summary: Begin the guest's one walk in answer to a letter, or find it again
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Link"
                - properties:
                    maze: { type: string, description: "At the step `draw`: the guest's maze, of the same size." }
      responses:
        "200":
          description: The table.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

  /post/records:
    post:
      operationId: keepLetter
      summary: Keep a Duel in which both have walked as a finished table, or find it again
      security: [{ guest: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Link" }
      responses:
        "200":
          description: The table.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: "#/components/responses/Problem" }

  /tables/{id}/post:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      operationId: getAnswerOfTable
      summary: Read whose letter the caller's walk answers, and after the end the answer
      responses:
        "200":
          description: Any other table, and anybody else's, gives 404.
          content:
            application/json:
              schema:
                type: object
                required: [from]
                properties:
                  from: { $ref: "#/components/schemas/Name" }
                  rival: { $ref: "#/components/schemas/Walk" }
                  code: { type: string, description: "The answer, once the walk is over." }
        default: { $ref: "#/components/responses/Problem" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: "A seat's token. Where it is sent, it decides." }
    guest:
      type: apiKey
      in: cookie
      name: igroteka
      description: If that cookie holds a key that is not known here, the first free one of igroteka-2 to igroteka-16 is set.

  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    seat: { name: seat, in: path, required: true, schema: { type: integer, minimum: 1 } }
    lang: { name: lang, in: query, schema: { enum: [en, ru] } }
    changes:
      name: changes
      in: query
      schema: { type: integer, enum: [1] }
      description: "With `lang`: leaves out the scene's `log`, gives each move its `cue`, and has a socket send the scene once and then its `changes`."
    game: { name: game, in: path, required: true, schema: { enum: [labyrinth, roaches] } }

  responses:
    PaperLog:
      description: The log as it now stands.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/PaperLog" }
    Problem:
      description: A refusal or a failure, as in RFC 9457.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Challenges:
      description: The challenges as they now stand.
      content:
        application/json:
          schema:
            type: object
            required: [open, mine]
            properties:
              open: { type: array, items: { $ref: "#/components/schemas/Challenge" }, description: Other people's. }
              mine:
                description: The caller's, while it is open or its game is being played.
                oneOf: [{ $ref: "#/components/schemas/Challenge" }, { type: "null" }]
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
    Ruleset:
      type: object
      required: [game, name]
      properties:
        id: { type: string, readOnly: true }
        game: { type: string }
        name: { type: string, maxLength: 40 }
        preset: { type: string }
        settings:
          type: object
          additionalProperties: { type: string }
          description: The options that differ from the preset's, as `POST /tables` takes them.
    Name: { type: string, minLength: 1, maxLength: 40 }
    Level: { enum: [gentle, easy, normal, strong], default: normal }
    Status: { enum: [waiting, playing, over] }
    PaperLog:
      type: object
      required: [id]
      properties:
        id: { type: string }
        version: { type: integer, description: Counts the changes. }
        help: { $ref: "#/components/schemas/Help" }
        corrected: { type: boolean, description: The last change of the moves was a correction. }
        result: { type: string, description: "How the game ended, as a sentence, or empty." }
        fields: { type: object, description: The keys of the view's header., additionalProperties: { type: string } }
        choices: { $ref: "#/components/schemas/PaperChoices" }
        scene: { $ref: "#/components/schemas/Scene" }
    PaperChoices:
      type: array
      description: The actions of the seat to move, each with the replies that the host may give.
      items:
        type: object
        properties:
          action: { type: string }
          label: { type: string }
          replies: { type: array, items: { type: object, properties: { reply: { type: string }, label: { type: string } } } }
    PaperMove:
      type: object
      properties:
        seq: { type: integer, description: The move's number. }
        seat: { type: integer }
        action: { type: string }
        reply: { type: string }
        text: { type: string }
    Help: { enum: [paper, scribe, cartographer], default: scribe }
    Result: { type: string, description: "`open`, `draw`, or the winner's seat." }
    Ending: { enum: ["", stopped, cancelled, uploaded], description: "Why the table is over, where the rules did not end it." }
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
              default: { type: string, description: What leaving it out comes to; empty if that is no one value. }
              house: { type: boolean, description: A house rule. The traditional game leaves it at its default. }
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
        help:
          $ref: "#/components/schemas/Help"
          description: >-
            For every seat that `helps` leaves out. Without it, the preset `children` gives `cartographer` to all but
            a maker who plays with other people.
        helps:
          type: object
          additionalProperties: { $ref: "#/components/schemas/Help" }
          description: The help of some people's seats, by their numbers. In a rematch it follows the person.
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

    TakeBacks:
      type: integer
      description: >-
        How many times a move or a roll has been taken back at the table. A move, a roll or a take-back that names another
        count is refused with 409, so one that comes late cannot undo a take-back. Without it only `seq` is compared.

    Move:
      type: object
      required: [seq, action]
      properties:
        seq: { type: integer, description: "The moves made so far. `resign` alone ignores it." }
        takeBacks: { $ref: "#/components/schemas/TakeBacks" }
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
        myHelp:
          $ref: "#/components/schemas/Help"
          description: >-
            The help that the asker has now: their seat's, or on one device that of the person to move. A spectator, and
            one device between people's turns, get the least that any person has.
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
        takeBacks: { $ref: "#/components/schemas/TakeBacks" }
        grouped: { type: boolean, description: "The table is one of a set, such as a class's, and has no rematch." }
        practice: { type: boolean, description: "The game counts for nothing, and has no rematch and no commitment." }
        rated: { type: boolean, description: "The game is rated or, as things stand, will be." }
        unrated:
          description: Why it is not, or empty.
          enum: ["", practice, one-device, no-rival, known-maze, own-setup, uneven, unequal-help, no-guest, unmeasured,
            hint, stand-in, stepped-in, no-show, granted-draw, unfinished]
        opening: { type: integer, description: The moves within which a player may make the game unrated at no cost. }
        retry: { $ref: "#/components/schemas/Retry", description: "Where the table took up a finished game, if it did." }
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

    Rating:
      type: object
      required: [points, deviation, provisional, games]
      properties:
        points: { type: integer }
        deviation: { type: integer }
        provisional: { type: boolean, description: The deviation is above 125. }
        games: { type: integer }

    Challenge:
      type: object
      required: [id, name, rating, game, preset, title, clock, left]
      properties:
        id: { type: string }
        name: { type: string }
        rating: { type: integer, description: "The poster's, or 0 if it is provisional." }
        game: { type: string }
        preset: { type: string }
        title: { type: string, description: The game and the preset in words. }
        clock: { type: integer, description: Seconds for each move. }
        left: { type: integer, description: Milliseconds until it expires. }
        table: { type: string, description: "Its game, once it is taken." }

    Retry:
      type: object
      properties:
        seq: { type: integer, description: The number of moves that stand. }
        seat: { type: integer, description: "The person's seat. In a request, the default is the one to move." }

    Seat:
      type: object
      properties:
        name: { type: string, description: "Empty for a free seat. A bot's is in the language of `lang`, and without one as in the record." }
        bot: { type: string, description: "The level that plays the seat, or empty." }
        standIn: { type: boolean, description: The bot plays for a person. }
        ready: { type: boolean, description: "False if it is free, is drawing, or has yet to agree to a rematch." }
        help: { $ref: "#/components/schemas/Help", description: "The seat's help with the map. A bot's own seat has none." }
        invited: { type: boolean, description: The player has yet to agree to a rematch. }
        undrawn: { type: boolean, description: "The table stopped waiting for the player's maze, and took the computer's." }
        lastChance: { type: boolean, description: The player is out if the clock runs out once more. }
        stake:
          enum: [helped, forfeited]
          description: The player made the game unrated after its opening. If `helped`, a loss still counts; if `forfeited`, it counts as lost.

    Log:
      type: object
      properties:
        from: { type: integer, description: "Keep so many moves, and append `moves`. It may be lower than was asked for." }
        moves: { type: array, items: { $ref: "#/components/schemas/LoggedMove" } }
        resultText: { type: string, description: "With `lang`, once there is a result." }
        limitText: { type: string, description: "With `lang`, when the move limit is near: how many moves are left." }
        scene: { $ref: "#/components/schemas/Scene" }
        changes:
          type: array
          description: >-
            With `changes=1`, in place of `scene` once a socket has sent one: what to do to that scene, in order.
          items:
            type: array
            description: >-
              It begins with a path, which is a list of keys and indices. `[path]` removes a key, and `[path, value]`
              sets a value. `[path, at, cut, added]` replaces `cut` items of a list, or characters of an ASCII text,
              from the index `at` on, with the list or text `added`.
            minItems: 1
            maxItems: 4

    LoggedMove:
      type: object
      properties:
        seat: { type: integer }
        action: { type: string }
        reply: { type: string }
        dice: { type: integer, description: The roll that came right before it. }
        hinted: { type: boolean }
        cause: { enum: [timeout, skipped, stand-in, removed], description: Why the move was made for the player. Absent for their own. }
        text: { type: string, description: "With `lang`: the move and its reply as a sentence." }
        diceText: { type: string }
        cue: { type: string, description: "With `changes=1`: the name of the move's sound and picture, such as `bump`, if it has one." }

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
        mark: { type: string, description: "The reply that names its kind, or empty if that is unknown. `treasure` is one that has fallen there, or the place of one, true or false. A chart has `false-treasure` once that has been carried to an exit." }
        flow: { enum: [up, right, down, left] }
        sides: { type: object, additionalProperties: { enum: [open, wall, outer, exit] } }
        changed: { type: array, items: { type: string }, description: The sides that were built or blown from here. }
        dropped: { type: boolean, description: "The player was wounded here and let a treasure fall, which may have been taken since." }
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
        sitters: { type: array, items: { enum: [me, friend, gentle, easy, normal, strong] }, description: By seat. }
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
        settings:
          type: object
          additionalProperties: { type: string }
          description: Changes to the preset's options. A record in `maze` brings its own house rules instead, and a drawing its own marks and exits.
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
        tournament: { $ref: "#/components/schemas/Tournament" }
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
              withdrawn: { type: boolean }
              namesakeHere: { type: boolean, description: That pupil is here too. }
        tables:
          description: For the teacher, during a round, in the order of their numbers.
          type: array
          items:
            type: object
            properties:
              id: { type: string }
              number: { type: integer, description: It stays when an earlier table is deleted. }
              seq: { type: integer }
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
                    bot: { type: string, description: "The level that plays the seat, if one does." }
                    toMove: { type: boolean }
    Round:
      type: object
      required: [number, game, paused, started, ended]
      properties:
        number: { type: integer }
        game: { type: string }
        maze: { type: boolean, description: The game is played in a maze. }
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
    Tournament:
      type: object
      description: Reading a class also notes the results of its tournament, and makes the next games of its matches.
      required: [step]
      properties:
        step: { enum: [begin, play, next, finish, over], description: What it waits for. }
        system: { enum: [swiss, all-play-all, knockout] }
        size: { type: integer }
        legs: { type: integer, description: The games of a match. }
        clock: { type: integer }
        bot: { type: string }
        rounds: { type: integer, description: How many there will be if nobody comes or goes. }
        standings: { $ref: "#/components/schemas/Standings" }
        matches: { type: array, items: { $ref: "#/components/schemas/TournamentMatch" }, description: Of the latest round. }
        corrected: { type: integer, description: The corrected matches of all rounds. }
        late: { type: array, items: { type: string }, description: The names of those who can still be seated. }
        status:
          description: Of the player who asks.
          enum: [entered, playing, played, bye, unpaired, between, out, withdrawn, podium, over]
    Standings:
      type: object
      required: [measures, lines]
      properties:
        measures:
          description: What the places go by, in turn.
          type: array
          items: { enum: [points, opponents, beaten, between, firsts, stage] }
        lines:
          type: array
          items:
            type: object
            properties:
              player: { type: string, description: The pupil's id. }
              place: { type: integer }
              name: { type: string }
              values: { type: array, items: { type: number }, description: One for each measure. }
              mine: { type: boolean }
              left: { type: boolean }
              corrected: { type: boolean }
              card:
                description: An entry for each round. It is left out inside a class.
                type: array
                items:
                  type: object
                  properties:
                    points: { type: [number, "null"] }
                    against: { type: array, items: { type: string } }
                    bye: { type: boolean }
                    opponents: { type: number, description: The round's share of that measure. }
                    corrected: { type: boolean }
    TournamentMatch:
      type: object
      required: [number, players]
      properties:
        number: { type: integer }
        players: { type: array, items: { type: string }, description: One name for a bye or a racer. }
        mine: { type: boolean }
        game: { type: integer, description: The number of its latest game. }
        table: { type: string, description: "That game's; in a race, only after the round." }
        result: { $ref: "#/components/schemas/MatchResult" }
        corrected: { type: boolean }
        was: { $ref: "#/components/schemas/MatchResult" }
    MatchResult:
      type: object
      description: A race has an outcome and moves, and any other match the rest.
      properties:
        points: { type: array, items: { type: number } }
        games: { type: array, items: { type: number } }
        by: { enum: [bye, forfeit, decider, order, stop] }
        outcome: { $ref: "#/components/schemas/Outcome" }
        moves: { type: integer }
    Outcome:
      enum: [solved, won, treasure, drawn, trying, lost, resigned, helped]
    AdventureLevel:
      type: object
      required: [id, number, title, goal, icon]
      properties:
        id: { type: string, description: It never changes. }
        number: { type: integer, description: Its place on the path. }
        title: { type: string }
        goal: { type: string }
        icon: { type: string }

    AdventurerLooks:
      type: object
      required: [picture]
      properties:
        name: { type: string, maxLength: 40, description: It may be empty. }
        picture: { enum: [fox, frog, panda, penguin, lion, piglet] }

    Adventurer:
      allOf:
        - $ref: "#/components/schemas/AdventurerLooks"
        - type: object
          required: [id, name, label, chosen]
          properties:
            id: { type: string, description: "`first` for a browser that has no guest yet; it stays good afterwards." }
            label: { type: string, description: "The name, or else that of the picture." }
            chosen: { type: boolean }

    Day:
      type: object
      required: [day, botMoves, limit, table, outcome, moves]
      properties:
        day: { type: string, format: date, description: In UTC. }
        botMoves: { type: integer, description: 0 if the bot did not get out. }
        limit: { type: integer, description: The moves after which a try has failed. }
        table: { type: string, description: Empty before the try. }
        outcome: { enum: ["", escaped, late, failed], description: Empty until the game is over. }
        moves: { type: integer, description: 0 until the game is over. }
    Link:
      type: object
      required: [link]
      properties:
        link: { type: string, description: "A code, a link to any host, or a whole message, of at most 64 KB." }
    Letter:
      type: object
      required: [code, game, cols, rows, step, from, to, stranger, walks]
      properties:
        code: { type: string, description: "What follows the # of its link." }
        game: { enum: [labyrinth, duel] }
        cols: { type: integer }
        rows: { type: integer }
        step: { enum: [draw, walk, send, compare], description: What the reader does next. }
        from: { type: string, description: Who wrote last. }
        to: { type: string, description: Empty in a first letter. }
        fields:
          type: object
          additionalProperties: { type: string }
          description: "Only under house rules: the keys of the walk's view."
        stranger: { type: boolean, description: The reader wrote no part of it on this device or server. }
        table: { type: string, description: "The reader's walk, if it has begun and is not over." }
        link: { type: string, description: Only for the reader's own letter. }
        qr:
          type: object
          description: "The code of a `link` of at most 1,000 characters, for an SVG."
          properties: { viewBox: { type: string }, path: { type: string } }
        verdict: { type: string, description: Once both have walked. }
        walks: { type: array, maxItems: 2, items: { $ref: "#/components/schemas/Walk" } }
    Walk:
      type: object
      required: [name, score]
      properties:
        name: { type: string }
        score: { type: string, description: A sentence. }
        picture: { type: string, description: "SVG, once both have walked." }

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
