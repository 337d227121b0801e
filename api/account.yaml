openapi: 3.1.0
info:
  title: "Igroteka: a guest's own data"
  version: "1"
servers:
  - url: /api/v1
security: [{ guest: [] }]

paths:
  /me/export:
    get:
      operationId: exportMe
      summary: Download all that is kept about the guest
      description: >-
        index.json has the archive's format, 1, and lists the games. games/ has each one's record, or its view while
        its secrets are not out. data/KIND.jsonl has the guest's name, notebooks, mazes and so on, one to a line.
      responses:
        "200":
          description: A ZIP archive.
          content:
            application/zip: {}
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

  /me:
    delete:
      operationId: deleteMe
      summary: Delete the guest, for good
      description: >-
        Tables with no other person are deleted. At the others the guest resigns, and the name becomes "???".
        After a failure, call it again.
      responses:
        "204": { description: "Deleted, and the cookie is cleared." }
        default: { $ref: "openapi.yaml#/components/responses/Problem" }

components:
  securitySchemes:
    guest: { $ref: "openapi.yaml#/components/securitySchemes/guest" }
