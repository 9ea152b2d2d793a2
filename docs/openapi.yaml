openapi: 3.1.0
info:
  title: Dobon
  version: '1'
  description: |-
    Play the Japanese card games Dobon and Den.

    **The contract grows.** A client must ignore fields, event types, enum values and error codes that it does not know.
paths:
  /api/v1/accounts:
    post:
      operationId: sign_up
      description: Creates an account and logs it in.
      summary: Sign up
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpInput'
            example:
              username: hanako
              password: correct horse battery
        required: true
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '409':
          $ref: '#/components/responses/username_taken'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/authorizations/preview:
    post:
      operationId: preview_authorization
      description: Shows what an app asks for, and changes nothing. Here `redirect_to`
        carries a refusal.
      summary: Preview authorization
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AuthorizationInput'
            example:
              user_code: BCDF-GHJK
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuthorizationRequest'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          description: malformed, invalid, bad_authorization_request
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    malformed: '#/components/schemas/MalformedProblem'
                    invalid: '#/components/schemas/InvalidProblem'
                    bad_authorization_request: '#/components/schemas/BadAuthorizationRequestProblem'
                anyOf:
                - $ref: '#/components/schemas/MalformedProblem'
                - $ref: '#/components/schemas/InvalidProblem'
                - $ref: '#/components/schemas/BadAuthorizationRequestProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs:
    get:
      operationId: list_clubs
      description: The caller's clubs, in the order in which they were joined.
      summary: List clubs
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - clubs
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_club
      description: Makes a club, with the caller as its organiser. A retry gets 404
        if they have left it.
      summary: Create club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubInput'
            example:
              name: Friday night
              settings:
                house_rules:
                  hand_size: 5
        required: true
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/too_many_clubs'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}:
    get:
      operationId: get_club
      description: One of the caller's clubs.
      summary: Get club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: update_club
      description: Renames the club, or replaces its settings. Its existing games
        keep theirs.
      summary: Update club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChangeInput'
            example:
              name: Saturday night
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_organiser'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/games:
    get:
      operationId: list_club_games
      description: The club's games, newest first.
      summary: List club games
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          - abandoned
          type: string
          x-spec-enum-id: 20df985ee1b60cb8
          minLength: 1
      tags:
      - clubs
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/invite-code:
    post:
      operationId: renew_invite_code
      description: Replaces the club's code. The old one stops working.
      summary: Renew invite code
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_organiser'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/join:
    post:
      operationId: join_club
      description: Makes the caller a member. A wrong code gets 404.
      summary: Join club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubJoinInput'
            example:
              invite_code: the code from the link
        required: true
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_admitted'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/too_many_clubs_or_club_full'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/leave:
    post:
      operationId: leave_club
      description: Leaves the club. After its last organiser, the longest-standing
        member becomes one.
      summary: Leave club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/members:
    get:
      operationId: list_members
      description: The club's members, the longest-standing first.
      summary: List members
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - clubs
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/members/{username}:
    patch:
      operationId: update_member
      description: Makes a member an organiser, or an ordinary member again.
      summary: Update member
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberInput'
            example:
              role: organiser
        required: true
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_organiser'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/last_organiser'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: remove_member
      description: Removes a member, who cannot rejoin until the code has been replaced.
      summary: Remove member
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - clubs
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_organiser'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/preview:
    post:
      operationId: preview_club
      description: Names the club to whoever has its code, and changes nothing. A
        wrong code gets 404.
      summary: Preview club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubJoinInput'
            example:
              invite_code: the code from the link
        required: true
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPreview'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/results:
    get:
      operationId: list_club_results
      description: The games that the standings add up, the latest first, with the
        running totals.
      summary: List club results
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: ruleset
        schema:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          minLength: 1
        description: By default the club's.
      - in: query
        name: season
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: By default, all time.
      tags:
      - clubs
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubResultPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/seasons:
    get:
      operationId: list_seasons
      description: The club's seasons, the latest first.
      summary: List seasons
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - clubs
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: start_season
      description: Starts a season, whose standings begin at zero, and ends the current
        one.
      summary: Start season
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonInput'
            example:
              name: Spring
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_organiser'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/seasons/{number}/end:
    post:
      operationId: end_season
      description: Ends the season, if it has not ended. Games that have started still
        count in it.
      summary: End season
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - clubs
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_organiser'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/standings:
    get:
      operationId: get_club_standings
      description: Everyone's points in the club's games that have ended, the most
        first.
      summary: Get club standings
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: ruleset
        schema:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          minLength: 1
        description: By default the club's.
      - in: query
        name: season
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: By default, all time.
      tags:
      - clubs
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubRowPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/clubs/{club_id}/standings.csv:
    get:
      operationId: get_club_standings_csv
      description: The first 1,000 rows of the standings, for a spreadsheet.
      summary: Get club standings csv
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: ruleset
        schema:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          minLength: 1
        description: By default the club's.
      - in: query
        name: season
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: By default, all time.
      tags:
      - clubs
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            '*/*':
              schema:
                type: string
                format: binary
              x-unknown: true
            text/csv:
              schema:
                type: string
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/email-verification/confirm:
    post:
      operationId: verify_email_by_link
      description: Confirms the address of the account that the link was mailed to.
        It logs nobody in.
      summary: Verify email by link
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkCodeInput'
            example:
              code: the code from the e-mail
        required: true
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicAccount'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games:
    get:
      operationId: list_games
      description: Lists public games, newest first.
      summary: List games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: host
        schema:
          type: string
          minLength: 1
        description: Keep the games that this player created.
      - in: query
        name: joinable
        schema:
          type: boolean
          default: false
        description: Keep the tables that would give the caller a seat.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: one_per_host
        schema:
          type: boolean
          default: false
        description: Keep only each creator's newest game.
      - in: query
        name: pace
        schema:
          enum:
          - live
          - correspondence
          type: string
          x-spec-enum-id: 04b9fe58b78c7931
          minLength: 1
      - in: query
        name: players
        schema:
          type: integer
          maximum: 8
          minimum: 2
      - in: query
        name: ruleset
        schema:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          minLength: 1
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          - abandoned
          type: string
          x-spec-enum-id: 20df985ee1b60cb8
          minLength: 1
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_game
      description: Creates a game with the caller in seat 0. It starts when every
        seat is taken.
      summary: Create game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameInput'
            example:
              ruleset: dobon
              pace: correspondence
              players: 2
              bots:
              - normal
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_admitted, cannot_invite, not_a_member,
            not_organiser
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_admitted: '#/components/schemas/NotAdmittedProblem'
                    cannot_invite: '#/components/schemas/CannotInviteProblem'
                    not_a_member: '#/components/schemas/NotAMemberProblem'
                    not_organiser: '#/components/schemas/NotOrganiserProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotAdmittedProblem'
                - $ref: '#/components/schemas/CannotInviteProblem'
                - $ref: '#/components/schemas/NotAMemberProblem'
                - $ref: '#/components/schemas/NotOrganiserProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '409':
          description: too_many_games, on_vacation, blocked_player
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    too_many_games: '#/components/schemas/TooManyGamesProblem'
                    on_vacation: '#/components/schemas/OnVacationProblem'
                    blocked_player: '#/components/schemas/BlockedPlayerProblem'
                anyOf:
                - $ref: '#/components/schemas/TooManyGamesProblem'
                - $ref: '#/components/schemas/OnVacationProblem'
                - $ref: '#/components/schemas/BlockedPlayerProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}:
    get:
      operationId: get_game
      description: The caller's view of the game. Its `ETag` covers everything in
        it except `now`.
      summary: Get game
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: The `ETag` of an earlier reply. If that one is still current,
          the answer is 304.
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
            ETag:
              description: It changes when the reply does.
              schema:
                type: string
        '304':
          description: Not changed.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
            ETag:
              description: It changes when the reply does.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/access:
    post:
      operationId: access_game
      description: Lets the caller see a private game, and so join it, by the code
        in its link.
      summary: Access game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccessInput'
            example:
              invite_code: the code from the link
        required: true
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_admitted'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/bots:
    post:
      operationId: add_bot
      description: |-
        Seats a bot in the last free seat.

        Only the host may do so. Once the host has left, any seated player may.
      summary: Add bot
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotInput'
            example:
              level: normal
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_seated, not_creator
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    not_creator: '#/components/schemas/NotCreatorProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/NotCreatorProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_playing_or_game_full'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/bots/{seat}:
    delete:
      operationId: remove_bot
      description: Frees a bot's seat before the start. Whoever may add a bot may
        do so.
      summary: Remove bot
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_seated, not_creator
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    not_creator: '#/components/schemas/NotCreatorProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/NotCreatorProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_playing_or_game_started'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/cancel:
    post:
      operationId: cancel_game
      description: Abandons a table before the start. Only the host may do so.
      summary: Cancel game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_seated, not_creator
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    not_creator: '#/components/schemas/NotCreatorProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/NotCreatorProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_playing_or_game_started'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/end:
    post:
      operationId: end_game
      description: |-
        Ends the game after this round, with the caller as its winner.

        All the other players must have resigned.
      summary: End game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: game_not_playing, resigned, others_playing
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                    resigned: '#/components/schemas/ResignedProblem'
                    others_playing: '#/components/schemas/OthersPlayingProblem'
                anyOf:
                - $ref: '#/components/schemas/GameNotPlayingProblem'
                - $ref: '#/components/schemas/ResignedProblem'
                - $ref: '#/components/schemas/OthersPlayingProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/events:
    get:
      operationId: list_events
      description: The events whose `seq` is greater than `after`, and the current
        view.
      summary: List events
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last `seq` already seen.
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: wait
        schema:
          type: number
          format: double
          maximum: 30
          minimum: 0
          default: 0.0
        description: Seconds to wait for an event, if there is none yet and the game
          is not over.
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/export:
    get:
      operationId: export_game
      description: A finished game's whole record, with nothing hidden. `dobon replay`
        reads it.
      summary: Export game
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/hint:
    get:
      operationId: get_hint
      description: |-
        The move that the `hard` bot would make for the caller, and each playable card's risk.

        Hints are available only when no other account has a seat in the game.
      summary: Get hint
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_seated, hint_not_allowed
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    hint_not_allowed: '#/components/schemas/HintNotAllowedProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/HintNotAllowedProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: game_not_playing, resigned, not_your_turn
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                    resigned: '#/components/schemas/ResignedProblem'
                    not_your_turn: '#/components/schemas/NotYourTurnProblem'
                anyOf:
                - $ref: '#/components/schemas/GameNotPlayingProblem'
                - $ref: '#/components/schemas/ResignedProblem'
                - $ref: '#/components/schemas/NotYourTurnProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/invitations:
    post:
      operationId: invite
      description: Invites a player, who is notified and may join or decline.
      summary: Invite
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationInput'
            example:
              username: hanako
        required: true
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_seated, not_creator, cannot_invite,
            not_a_member
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    not_creator: '#/components/schemas/NotCreatorProblem'
                    cannot_invite: '#/components/schemas/CannotInviteProblem'
                    not_a_member: '#/components/schemas/NotAMemberProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/NotCreatorProblem'
                - $ref: '#/components/schemas/CannotInviteProblem'
                - $ref: '#/components/schemas/NotAMemberProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: already_seated, invitation_declined, blocked_player, game_not_playing,
            game_full
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    already_seated: '#/components/schemas/AlreadySeatedProblem'
                    invitation_declined: '#/components/schemas/InvitationDeclinedProblem'
                    blocked_player: '#/components/schemas/BlockedPlayerProblem'
                    game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                    game_full: '#/components/schemas/GameFullProblem'
                anyOf:
                - $ref: '#/components/schemas/AlreadySeatedProblem'
                - $ref: '#/components/schemas/InvitationDeclinedProblem'
                - $ref: '#/components/schemas/BlockedPlayerProblem'
                - $ref: '#/components/schemas/GameNotPlayingProblem'
                - $ref: '#/components/schemas/GameFullProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/invitations/{username}:
    delete:
      operationId: withdraw_invitation
      description: Withdraws an unanswered invitation, and frees any seat that it
        held.
      summary: Withdraw invitation
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_seated, not_creator
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    not_creator: '#/components/schemas/NotCreatorProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/NotCreatorProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/join:
    post:
      operationId: join_game
      description: Takes the lowest free seat. A player who is `away` gets their own
        seat back.
      summary: Join game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinInput'
            example:
              orders:
                reach: auto
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_admitted'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: game_not_playing, resigned, game_full, too_many_games, on_vacation,
            blocked_player
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                    resigned: '#/components/schemas/ResignedProblem'
                    game_full: '#/components/schemas/GameFullProblem'
                    too_many_games: '#/components/schemas/TooManyGamesProblem'
                    on_vacation: '#/components/schemas/OnVacationProblem'
                    blocked_player: '#/components/schemas/BlockedPlayerProblem'
                anyOf:
                - $ref: '#/components/schemas/GameNotPlayingProblem'
                - $ref: '#/components/schemas/ResignedProblem'
                - $ref: '#/components/schemas/GameFullProblem'
                - $ref: '#/components/schemas/TooManyGamesProblem'
                - $ref: '#/components/schemas/OnVacationProblem'
                - $ref: '#/components/schemas/BlockedPlayerProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/leave:
    post:
      operationId: leave_game
      description: |-
        Frees the caller's seat if the game has not started.

        After the start, the caller resigns instead, and a bot plays on in their seat.
      summary: Leave game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeaveInput'
            example:
              resign: true
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_playing_or_game_started'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/moves:
    post:
      operationId: make_move
      description: Makes a move, and returns the view after it. The body can be any
        entry of `you.legal`.
      summary: Make move
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveInput'
            example:
              type: draw
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: game_not_playing, resigned, stale_prompt, not_your_turn, wrong_phase,
            card_not_held, last_card, must_answer_penalty, card_does_not_match, suit_required,
            must_play, cannot_reach, hand_does_not_make, barred_rank, no_reach
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                    resigned: '#/components/schemas/ResignedProblem'
                    stale_prompt: '#/components/schemas/StalePromptProblem'
                    not_your_turn: '#/components/schemas/NotYourTurnProblem'
                    wrong_phase: '#/components/schemas/WrongPhaseProblem'
                    card_not_held: '#/components/schemas/CardNotHeldProblem'
                    last_card: '#/components/schemas/LastCardProblem'
                    must_answer_penalty: '#/components/schemas/MustAnswerPenaltyProblem'
                    card_does_not_match: '#/components/schemas/CardDoesNotMatchProblem'
                    suit_required: '#/components/schemas/SuitRequiredProblem'
                    must_play: '#/components/schemas/MustPlayProblem'
                    cannot_reach: '#/components/schemas/CannotReachProblem'
                    hand_does_not_make: '#/components/schemas/HandDoesNotMakeProblem'
                    barred_rank: '#/components/schemas/BarredRankProblem'
                    no_reach: '#/components/schemas/NoReachProblem'
                anyOf:
                - $ref: '#/components/schemas/GameNotPlayingProblem'
                - $ref: '#/components/schemas/ResignedProblem'
                - $ref: '#/components/schemas/StalePromptProblem'
                - $ref: '#/components/schemas/NotYourTurnProblem'
                - $ref: '#/components/schemas/WrongPhaseProblem'
                - $ref: '#/components/schemas/CardNotHeldProblem'
                - $ref: '#/components/schemas/LastCardProblem'
                - $ref: '#/components/schemas/MustAnswerPenaltyProblem'
                - $ref: '#/components/schemas/CardDoesNotMatchProblem'
                - $ref: '#/components/schemas/SuitRequiredProblem'
                - $ref: '#/components/schemas/MustPlayProblem'
                - $ref: '#/components/schemas/CannotReachProblem'
                - $ref: '#/components/schemas/HandDoesNotMakeProblem'
                - $ref: '#/components/schemas/BarredRankProblem'
                - $ref: '#/components/schemas/NoReachProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/orders:
    patch:
      operationId: change_orders
      description: Changes the caller's standing orders. They apply to the open prompt
        too.
      summary: Change orders
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrdersInput'
            example:
              reach: auto
              claims: auto
              min_points: 10
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: game_not_playing, resigned, stale_prompt, wrong_phase, card_not_held,
            suit_required
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                    resigned: '#/components/schemas/ResignedProblem'
                    stale_prompt: '#/components/schemas/StalePromptProblem'
                    wrong_phase: '#/components/schemas/WrongPhaseProblem'
                    card_not_held: '#/components/schemas/CardNotHeldProblem'
                    suit_required: '#/components/schemas/SuitRequiredProblem'
                anyOf:
                - $ref: '#/components/schemas/GameNotPlayingProblem'
                - $ref: '#/components/schemas/ResignedProblem'
                - $ref: '#/components/schemas/StalePromptProblem'
                - $ref: '#/components/schemas/WrongPhaseProblem'
                - $ref: '#/components/schemas/CardNotHeldProblem'
                - $ref: '#/components/schemas/SuitRequiredProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/players/{username}:
    delete:
      operationId: remove_player
      description: Frees a player's seat before the start. Only the host can then
        invite them back.
      summary: Remove player
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_seated, not_creator
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    not_creator: '#/components/schemas/NotCreatorProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/NotCreatorProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_playing_or_game_started'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/ratings:
    get:
      operationId: list_ratings
      description: Each player's old and new rating and ranked points, in one page.
        Empty if unranked.
      summary: List ratings
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatRatingPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/rematch:
    get:
      operationId: get_rematch
      description: Whether a rematch of the caller's game has been asked for, and
        by whom.
      summary: Get rematch
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rematch'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: ask_for_rematch
      description: |-
        Seats the caller in a new, unranked game with the same settings.

        The first request creates that game and invites the other players. Everyone who asks later
        gets the same game.
      summary: Ask for rematch
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          description: scope_missing, suspended, not_seated, not_admitted
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    scope_missing: '#/components/schemas/ScopeMissingProblem'
                    suspended: '#/components/schemas/SuspendedProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    not_admitted: '#/components/schemas/NotAdmittedProblem'
                anyOf:
                - $ref: '#/components/schemas/ScopeMissingProblem'
                - $ref: '#/components/schemas/SuspendedProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/NotAdmittedProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          description: game_not_over, game_not_playing, game_full, too_many_games,
            on_vacation, blocked_player
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    game_not_over: '#/components/schemas/GameNotOverProblem'
                    game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                    game_full: '#/components/schemas/GameFullProblem'
                    too_many_games: '#/components/schemas/TooManyGamesProblem'
                    on_vacation: '#/components/schemas/OnVacationProblem'
                    blocked_player: '#/components/schemas/BlockedPlayerProblem'
                anyOf:
                - $ref: '#/components/schemas/GameNotOverProblem'
                - $ref: '#/components/schemas/GameNotPlayingProblem'
                - $ref: '#/components/schemas/GameFullProblem'
                - $ref: '#/components/schemas/TooManyGamesProblem'
                - $ref: '#/components/schemas/OnVacationProblem'
                - $ref: '#/components/schemas/BlockedPlayerProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/review:
    get:
      operationId: get_review
      description: The review of the caller's seat in a finished game. The first request
        starts it.
      summary: Get review
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '202':
          description: Not ready yet.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewProgress'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
            Retry-After:
              description: The seconds to wait before asking again.
              schema:
                type: integer
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing_or_not_seated'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_not_over'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error_or_review_failed'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/room:
    get:
      operationId: get_room
      description: Who is invited to the table, the code that admits to it, and what
        the caller may do.
      summary: Get room
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/rounds:
    get:
      operationId: list_rounds
      description: The results of the finished rounds, in order.
      summary: List rounds
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/games/{game_id}/stream:
    get:
      operationId: stream_game
      description: |-
        Streams an `update` event for each change to the game, until the game ends.

        Each update's id is the `seq` of the last game event that it covers.
      summary: Stream game
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
        description: Where to resume. It overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The last event id already seen.
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A stream ticket from `POST /me/stream-tickets`, in place of a
          token.
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - ticket: []
      - {}
      responses:
        '200':
          description: Server-sent events, whose `data` is the JSON of `Update`.
          content:
            '*/*':
              schema:
                type: string
                format: binary
              x-unknown: true
            text/event-stream:
              schema:
                oneOf:
                - $ref: '#/components/schemas/UpdateMessage'
                - type: string
              x-data-schema:
                $ref: '#/components/schemas/Update'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '204':
          description: Nothing more will come. Do not reconnect.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/guests:
    post:
      operationId: create_guest
      description: Creates an account with a generated name and no password.
      summary: Create guest
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/leaderboards/{ruleset}:
    get:
      operationId: get_leaderboard
      description: The leaderboard of ranked games in `dobon` or `den`, best first.
      summary: Get leaderboard
      parameters:
      - in: query
        name: around
        schema:
          type: string
          minLength: 1
        description: 'A username: the page is centred on that player.'
      - in: query
        name: by
        schema:
          enum:
          - points
          - rating
          type: string
          x-spec-enum-id: fab9695427615ed9
          default: points
          minLength: 1
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: period
        schema:
          enum:
          - all
          - month
          type: string
          x-spec-enum-id: 262b0b7d41bec264
          default: all
          minLength: 1
        description: '`month` is the current month, in UTC.'
      - in: query
        name: provisional
        schema:
          type: boolean
        description: Keep only the players whose rating is, or is not, provisional.
      - in: path
        name: ruleset
        schema:
          type: string
        required: true
        example: dobon
      tags:
      - standings
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/login:
    post:
      operationId: log_in
      description: Issues a new token. The account's earlier tokens keep working.
      summary: Log in
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginInput'
            example:
              username: hanako
              password: correct horse battery
        required: true
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated_or_bad_credentials'
        '403':
          $ref: '#/components/responses/suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/logout:
    post:
      operationId: log_out
      description: Revokes the token that the request carries. An app's refresh token
        ends with it.
      summary: Log out
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      security:
      - bearer: []
      - oauth: []
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me:
    get:
      operationId: get_account
      description: The caller's account and its scores. An OAuth app is not told its
        e-mail address.
      summary: Get account
      tags:
      - accounts
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnAccount'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: update_account
      description: Changes the fields given. A new password revokes the account's
        other tokens.
      summary: Update account
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountInput'
            example:
              language: en
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnAccount'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          $ref: '#/components/responses/username_taken'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_account
      description: Leaves every open game and erases the account. Returns the account
        as it last was.
      summary: Delete account
      tags:
      - accounts
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnAccount'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/apps:
    get:
      operationId: list_apps
      description: The apps that the caller has registered.
      summary: List apps
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - apps
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_app
      description: Registers an app, which can then ask any player for access through
        OAuth 2.
      summary: Create app
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppInput'
            example:
              name: My app
              redirect_uris:
              - http://127.0.0.1/callback
        required: true
      security:
      - bearer:
        - account
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewApp'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          $ref: '#/components/responses/too_many_apps'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/apps/{client_id}:
    get:
      operationId: get_app
      description: One of the caller's apps.
      summary: Get app
      parameters:
      - in: path
        name: client_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - apps
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: update_app
      description: Changes the fields given. Its players stay connected.
      summary: Update app
      parameters:
      - in: path
        name: client_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppChangeInput'
            example:
              name: My better app
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_app
      description: Deletes the app, and disconnects all its players.
      summary: Delete app
      parameters:
      - in: path
        name: client_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - apps
      security:
      - bearer:
        - account
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/apps/{client_id}/secret:
    post:
      operationId: renew_app_secret
      description: Replaces a confidential app's secret. Its players stay connected.
      summary: Renew app secret
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: client_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - apps
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewApp'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/apps/{client_id}/webhook:
    put:
      operationId: set_app_webhook
      description: |-
        Sets the one webhook that gets the notifications of all who grant the app `notify`.

        A change keeps its `secret`, and switches it on if failures have switched it off.
      summary: Set app webhook
      parameters:
      - in: path
        name: client_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookInput'
            example:
              url: https://hooks.example/dobon
              types:
              - your_move
        required: true
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_app_webhook
      description: Deletes the app's webhook, and whatever was still to be sent to
        it.
      summary: Delete app webhook
      parameters:
      - in: path
        name: client_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - apps
      security:
      - bearer:
        - account
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/apps/{client_id}/webhook/test:
    post:
      operationId: test_app_webhook
      description: Queues a message of type `test`. Its result will be the webhook's
        `last_attempt`.
      summary: Test app webhook
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: client_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - apps
      security:
      - bearer:
        - account
      responses:
        '202':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/authorizations:
    get:
      operationId: list_authorizations
      description: The apps that are connected to the caller's account.
      summary: List authorizations
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - apps
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConnectedAppPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: answer_authorization
      description: Approves or refuses an app's request. The app is connected once
        it fetches its tokens.
      summary: Answer authorization
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AuthorizationAnswerInput'
            example:
              user_code: BCDF-GHJK
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuthorizationRequest'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          description: malformed, invalid, bad_authorization_request
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    malformed: '#/components/schemas/MalformedProblem'
                    invalid: '#/components/schemas/InvalidProblem'
                    bad_authorization_request: '#/components/schemas/BadAuthorizationRequestProblem'
                anyOf:
                - $ref: '#/components/schemas/MalformedProblem'
                - $ref: '#/components/schemas/InvalidProblem'
                - $ref: '#/components/schemas/BadAuthorizationRequestProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          $ref: '#/components/responses/too_many_connected_apps'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/authorizations/{client_id}:
    delete:
      operationId: disconnect_app
      description: Disconnects an app, which ends its tokens, streams, webhooks and
        devices.
      summary: Disconnect app
      parameters:
      - in: path
        name: client_id
        schema:
          type: string
        required: true
      tags:
      - apps
      security:
      - bearer:
        - account
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/blocks:
    get:
      operationId: list_blocks
      description: The accounts that the caller has blocked, newest first, or only
        this `player`.
      summary: List blocks
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
        description: A username, an account's id, or a guest's name as the web app
          shows it.
      tags:
      - accounts
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/blocks/{username}:
    put:
      operationId: block_player
      description: |-
        Keeps the account from inviting the caller, sitting with them or being matched with them.

        It is not told. The two are parted at any table that has not started.
      summary: Block player
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - accounts
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/too_many_blocks'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: unblock_player
      description: Lifts the block, if there is one.
      summary: Unblock player
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - accounts
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/devices:
    get:
      operationId: list_devices
      description: The account's devices, and how the last push to each went. An app
        gets only its own.
      summary: List devices
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - notifications
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DevicePage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_device
      description: |-
        Registers a device for pushes, until this request's token is revoked or expires.

        Posting the same `endpoint` or `token` again updates that device, and keeps its `types` if
        they are left out. `language` defaults to the account's.
      summary: Create device
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - notifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeviceInput'
            example:
              kind: web_push
              endpoint: https://push.example/subscription
              keys:
                p256dh: BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4
                auth: BTBZMqHH6r4Tts7J_aSIgg
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          $ref: '#/components/responses/too_many_devices'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/devices/{device_id}:
    patch:
      operationId: update_device
      description: Changes a device's language, or the types of notification that
        it takes.
      summary: Update device
      parameters:
      - in: path
        name: device_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - notifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeviceChangeInput'
            example:
              types:
              - your_move
              - invited
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_device
      description: Deletes a device, and whatever was still to be sent to it.
      summary: Delete device
      parameters:
      - in: path
        name: device_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - notifications
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/email/verification:
    post:
      operationId: ask_to_verify_email
      description: Mails a code to the account's address.
      summary: Ask to verify email
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      security:
      - bearer:
        - account
      responses:
        '202':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/email/verification/confirm:
    post:
      operationId: verify_email
      description: Confirms the address with the mailed code, so that notifications
        can be mailed to it.
      summary: Verify email
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CodeInput'
            example:
              code: the code from the e-mail
        required: true
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnAccount'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/export:
    get:
      operationId: export_account
      description: The caller's data, as one document.
      summary: Export account
      tags:
      - accounts
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnData'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/games:
    get:
      operationId: list_my_games
      description: The caller's games, most urgent first. One walk through the pages
        lists each once.
      summary: List my games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: pace
        schema:
          enum:
          - live
          - correspondence
          type: string
          x-spec-enum-id: 04b9fe58b78c7931
          minLength: 1
      - in: query
        name: since
        schema:
          type: string
          minLength: 1
        description: An earlier reply's `sync`. Keep only what has changed since.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          - abandoned
          type: string
          x-spec-enum-id: 20df985ee1b60cb8
          minLength: 1
      - in: query
        name: waiting
        schema:
          type: boolean
          default: false
        description: Keep only the games whose prompt waits on the caller.
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/identities:
    get:
      operationId: list_identities
      description: The providers with which the caller can sign in.
      summary: List identities
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - accounts
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IdentityPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/identities/{provider}:
    post:
      operationId: link_identity
      description: Lets the provider's user log in to the caller's account.
      summary: Link identity
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: provider
        schema:
          type: string
        required: true
        example: google
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkInput'
            example:
              attempt: the attempt that start_sign_in gave
              id_token: the ID token from the provider
              current_password: correct horse battery
        required: true
      security:
      - bearer:
        - account
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IdentityView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          description: malformed, invalid, sign_in_failed
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    malformed: '#/components/schemas/MalformedProblem'
                    invalid: '#/components/schemas/InvalidProblem'
                    sign_in_failed: '#/components/schemas/SignInFailedProblem'
                anyOf:
                - $ref: '#/components/schemas/MalformedProblem'
                - $ref: '#/components/schemas/InvalidProblem'
                - $ref: '#/components/schemas/SignInFailedProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/identity_in_use_or_provider_linked'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '502':
          $ref: '#/components/responses/provider_unavailable'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: unlink_identity
      description: Stops the provider's user from logging in. Existing logins stay.
      summary: Unlink identity
      parameters:
      - in: path
        name: provider
        schema:
          type: string
        required: true
        example: google
      tags:
      - accounts
      security:
      - bearer:
        - account
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/last_login_method'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/invitations:
    get:
      operationId: list_invitations
      description: The caller's unanswered invitations to games that have not begun,
        newest first.
      summary: List invitations
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/invitations/{game_id}:
    delete:
      operationId: decline_invitation
      description: Declines, and tells the inviter. The caller can then no longer
        see a private game.
      summary: Decline invitation
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/notifications:
    get:
      operationId: list_notifications
      description: The caller's notifications, oldest first.
      summary: List notifications
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last `id` already seen.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: game
        schema:
          type: string
          format: uuid
        description: Keep only the notifications about this game.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - notifications
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NotificationPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/orders:
    get:
      operationId: get_default_orders
      description: The caller's default orders for each pace.
      summary: Get default orders
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefaultOrders'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_default_orders
      description: Changes the caller's default orders. Seats that the caller already
        has keep theirs.
      summary: Change default orders
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DefaultOrdersInput'
            example:
              correspondence:
                forced: auto
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefaultOrders'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/scores:
    get:
      operationId: list_scores
      description: The caller's points in each round, newest first.
      summary: List scores
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - accounts
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LedgerPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/stream:
    get:
      operationId: stream_notifications
      description: |-
        Streams a `notification` event for each new notification.

        The stream opens with a `your_move` for each live game that is waiting on the caller.
      summary: Stream notifications
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
        description: Where to resume. It overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The last event id already seen.
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A stream ticket from `POST /me/stream-tickets`, in place of a
          token.
      tags:
      - notifications
      security:
      - bearer:
        - read
      - oauth:
        - read
      - ticket: []
      responses:
        '200':
          description: Server-sent events, whose `data` is the JSON of `NotificationView`.
          content:
            '*/*':
              schema:
                type: string
                format: binary
              x-unknown: true
            text/event-stream:
              schema:
                oneOf:
                - $ref: '#/components/schemas/NotificationViewMessage'
                - type: string
              x-data-schema:
                $ref: '#/components/schemas/NotificationView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/stream-tickets:
    post:
      operationId: create_stream_ticket
      description: Issues a ticket for a stream's `?ticket=`, as EventSource cannot
        send a token.
      summary: Create stream ticket
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - tokens
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/tokens:
    get:
      operationId: list_tokens
      description: The account's valid tokens, newest first. Those of connected apps
        are left out.
      summary: List tokens
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - tokens
      security:
      - bearer:
        - account
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_token
      description: Creates a token. It cannot have more scopes or a later expiry than
        the calling token.
      summary: Create token
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenInput'
            example:
              name: my bot
              scopes:
              - read
              - play
        required: true
      security:
      - bearer:
        - account
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          $ref: '#/components/responses/too_many_tokens'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/tokens/{token_id}:
    delete:
      operationId: revoke_token
      description: Revokes a token, and closes its streams.
      summary: Revoke token
      parameters:
      - in: query
        name: cascade
        schema:
          type: boolean
          default: false
        description: Also end the tokens, webhooks and app connections that the token
          made, and whatever those tokens made.
      - in: path
        name: token_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tokens
      security:
      - bearer:
        - account
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/vacation:
    get:
      operationId: get_vacation
      description: Whether the caller is on vacation, and how much vacation time is
        left this year.
      summary: Get vacation
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VacationStatus'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: start_vacation
      description: Starts a vacation, which stops the caller's clocks in correspondence
        games.
      summary: Start vacation
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VacationInput'
            example:
              days: 1
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VacationStatus'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          $ref: '#/components/responses/on_vacation_or_vacation_overdrawn'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: end_vacation
      description: Ends the vacation early. The time that was not taken can be used
        later.
      summary: End vacation
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VacationStatus'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          $ref: '#/components/responses/not_on_vacation'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/webhooks:
    get:
      operationId: list_webhooks
      description: |-
        The account's webhooks, and how the last attempt at each went.

        A token that lacks the scope `account` gets only those that it, or its app, has created.
      summary: List webhooks
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - notifications
      security:
      - bearer:
        - notify
      - oauth:
        - notify
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_webhook
      description: 'Creates a webhook: the account''s notifications of these types
        are posted to the URL.'
      summary: Create webhook
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - notifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookInput'
            example:
              url: https://hooks.example/dobon
              types:
              - your_move
        required: true
      security:
      - bearer:
        - notify
      - oauth:
        - notify
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          $ref: '#/components/responses/too_many_webhooks'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/webhooks/{webhook_id}:
    delete:
      operationId: delete_webhook
      description: Deletes a webhook, and whatever was still to be sent to it.
      summary: Delete webhook
      parameters:
      - in: path
        name: webhook_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - notifications
      security:
      - bearer:
        - notify
      - oauth:
        - notify
      responses:
        '204':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/me/webhooks/{webhook_id}/test:
    post:
      operationId: test_webhook
      description: Queues a message of type `test`. Its result will be the webhook's
        `last_attempt`.
      summary: Test webhook
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: webhook_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - notifications
      security:
      - bearer:
        - notify
      - oauth:
        - notify
      responses:
        '202':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/password-reset:
    post:
      operationId: ask_for_password_reset
      description: Mails a reset code to the address. The reply does not say whether
        an account has it.
      summary: Ask for password reset
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequestInput'
            example:
              email: hanako@example.com
        required: true
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '202':
          description: Done.
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/password-reset/confirm:
    post:
      operationId: reset_password
      description: Sets a new password with a mailed code, revokes every token, and
        logs in.
      summary: Reset password
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetInput'
            example:
              code: the code from the e-mail
              password: correct horse battery
        required: true
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/players/{username}:
    get:
      operationId: get_player
      description: An account's public profile, by its username or its id.
      summary: Get player
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - accounts
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicAccount'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/players/{username}/games:
    get:
      operationId: list_player_games
      description: A player's finished games, newest first.
      summary: List player games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: ruleset
        schema:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          minLength: 1
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - standings
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/players/{username}/reviews:
    get:
      operationId: list_player_reviews
      description: A player's luck and skill in each game that they have reviewed,
        newest game first.
      summary: List player reviews
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: ruleset
        schema:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          minLength: 1
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - standings
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewedGamePage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/players/{username}/scores:
    get:
      operationId: list_player_scores
      description: A player's points in each round, with the running total, newest
        first.
      summary: List player scores
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: ruleset
        schema:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          minLength: 1
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - standings
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastRoundPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/players/{username}/stats:
    get:
      operationId: get_player_stats
      description: A player's statistics in each ruleset, over all games except practice
        games.
      summary: Get player stats
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
        example: hanako
      tags:
      - standings
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/queue:
    get:
      operationId: get_queue
      description: |-
        The caller's state in the matchmaking queue.

        A request for a live game expires if it is not polled here for 30 seconds, or for its
        `lapses_after_seconds`.
      summary: Get queue
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueueStatus'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: enter_queue
      description: |-
        Enters the matchmaking queue, replacing any different request by the caller.

        Once the caller is matched, the same request asks for another game, unless it repeats an
        `Idempotency-Key`. Such a retry only reports the caller's state.
      summary: Enter queue
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QueueInput'
            example:
              ruleset: dobon
              pace: correspondence
              players: 2
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueueStatus'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '409':
          description: already_queued, too_many_games, on_vacation
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    already_queued: '#/components/schemas/AlreadyQueuedProblem'
                    too_many_games: '#/components/schemas/TooManyGamesProblem'
                    on_vacation: '#/components/schemas/OnVacationProblem'
                anyOf:
                - $ref: '#/components/schemas/AlreadyQueuedProblem'
                - $ref: '#/components/schemas/TooManyGamesProblem'
                - $ref: '#/components/schemas/OnVacationProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: leave_queue
      description: |-
        Leaves the matchmaking queue.

        A status of `matched` means that it was too late: the caller already has a seat in `game`.
      summary: Leave queue
      tags:
      - games
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueueStatus'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '413':
          $ref: '#/components/responses/too_large'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/reports:
    post:
      operationId: report_player
      description: Adds a report to the operator's queue. The player is not told.
      summary: Report player
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportInput'
            example:
              username: hanako
              reason: stalling
              text: Never moves.
        required: true
      security:
      - bearer:
        - play
      - oauth:
        - play
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/rulesets:
    get:
      operationId: list_rulesets
      description: The presets, and the options that `house_rules` can set on top
        of one, in one page.
      summary: List rulesets
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Only ever as found in a reply's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - games
      security:
      - bearer:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulesets'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/server:
    get:
      operationId: get_server
      description: The server's version, features and limits, its sign-in providers
        and its push key.
      summary: Get server
      tags:
      - notifications
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerView'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/sign-in/{provider}:
    post:
      operationId: sign_in
      description: |-
        Logs the provider's user in, and gives them an account if they have none.

        Sent with a guest's token, it makes that guest the new account, so that it keeps its games.
      summary: Sign in
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: provider
        schema:
          type: string
        required: true
        example: google
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignInInput'
            example:
              attempt: the attempt that start_sign_in gave
              id_token: the ID token from the provider
        required: true
      security:
      - bearer:
        - account
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          description: malformed, invalid, sign_in_failed
          content:
            application/problem+json:
              schema:
                description: 'More may be added: ignore, or treat as generic, any
                  that you do not know.'
                x-extensible: true
                x-discriminator:
                  propertyName: code
                  mapping:
                    malformed: '#/components/schemas/MalformedProblem'
                    invalid: '#/components/schemas/InvalidProblem'
                    sign_in_failed: '#/components/schemas/SignInFailedProblem'
                anyOf:
                - $ref: '#/components/schemas/MalformedProblem'
                - $ref: '#/components/schemas/InvalidProblem'
                - $ref: '#/components/schemas/SignInFailedProblem'
                - $ref: '#/components/schemas/YetUnknownProblem'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/scope_missing'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '502':
          $ref: '#/components/responses/provider_unavailable'
        '503':
          $ref: '#/components/responses/unavailable'
  /api/v1/sign-in/{provider}/start:
    post:
      operationId: start_sign_in
      description: Starts a sign-in, or a link, with one of the `providers` of `GET
        /server`.
      summary: Start sign in
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: 'Makes the request safe to retry: a repeat of an accepted one
          applies nothing.'
      - in: path
        name: provider
        schema:
          type: string
        required: true
        example: google
      tags:
      - accounts
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewSignInAttempt'
          headers:
            RateLimit:
              $ref: '#/components/headers/RateLimit'
            RateLimit-Policy:
              $ref: '#/components/headers/RateLimit-Policy'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '502':
          $ref: '#/components/responses/provider_unavailable'
        '503':
          $ref: '#/components/responses/unavailable'
  /healthz:
    get:
      operationId: check_alive
      description: The process is up.
      summary: Check alive
      tags:
      - operations
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
  /readyz:
    get:
      operationId: check_ready
      description: The database answers, and a worker has recently swept for deadlines.
      summary: Check ready
      tags:
      - operations
      security:
      - bearer: []
      - oauth: []
      - {}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '400':
          $ref: '#/components/responses/malformed_or_invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
components:
  schemas:
    Abandon:
      title: Abandon
      type: object
      properties:
        type:
          enum:
          - abandon
      required:
      - type
    AccessInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        invite_code:
          type: string
          description: In any case, with or without spaces and hyphens.
      required:
      - invite_code
      additionalProperties: false
    AccountInput:
      type: object
      description: The fields to change. A guest that sets `username` and `password`
        becomes a full account.
      properties:
        username:
          type: string
          description: Up to 30 letters of any script, digits, `_` or `-`, and the
            punctuation that stands inside names, such as `・`. It must not pass for
            another name.
        password:
          type: string
          maxLength: 256
          minLength: 8
        current_password:
          type: string
          description: Needed to change a password.
          maxLength: 256
          minLength: 1
        email:
          description: Null removes the address. A new address has to be verified.
          anyOf:
          - type: string
            oneOf:
            - type: string
              format: email
              maxLength: 254
              minLength: 1
            - type: string
              maxLength: 0
          - type: 'null'
        email_notifications:
          type: boolean
          description: Turning this on needs a verified e-mail address.
        email_types:
          type: array
          items:
            enum:
            - invited
            - game_started
            - game_ended
            - your_move
            - deadline_near
            - round_ended
            - marked_away
            - invitation_declined
            - removed_from_game
            - others_resigned
            type: string
            x-spec-enum-id: 98a80726f5289f8e
          description: The types of notification that e-mail carries.
          maxItems: 100
        language:
          enum:
          - en
          - ja
          type: string
          x-spec-enum-id: b2676ad93f2d31ab
          description: The language of the account's e-mails, and of its notifications'
            text.
        invitations_from:
          enum:
          - anyone
          - known
          type: string
          x-spec-enum-id: c78ed7459cbf717c
          description: '`known` allows only those who have played with the account,
            or share a club.'
      additionalProperties: false
    Action:
      description: 'More may be added: ignore, or treat as generic, any that you do
        not know.'
      x-extensible: true
      x-discriminator:
        propertyName: type
        mapping:
          abandon: '#/components/schemas/Abandon'
          come_back: '#/components/schemas/ComeBack'
          deal: '#/components/schemas/Deal'
          end_early: '#/components/schemas/EndEarly'
          give_orders: '#/components/schemas/GiveOrders'
          go_on_vacation: '#/components/schemas/GoOnVacation'
          leave: '#/components/schemas/Leave'
          move: '#/components/schemas/MakeMove'
          restart_clock: '#/components/schemas/RestartClock'
          seat_bot: '#/components/schemas/SeatBot'
          sit: '#/components/schemas/Sit'
          step_away: '#/components/schemas/StepAway'
          time_out: '#/components/schemas/TimeOut'
          unseat: '#/components/schemas/Unseat'
      anyOf:
      - $ref: '#/components/schemas/Abandon'
      - $ref: '#/components/schemas/ComeBack'
      - $ref: '#/components/schemas/Deal'
      - $ref: '#/components/schemas/EndEarly'
      - $ref: '#/components/schemas/GiveOrders'
      - $ref: '#/components/schemas/GoOnVacation'
      - $ref: '#/components/schemas/Leave'
      - $ref: '#/components/schemas/MakeMove'
      - $ref: '#/components/schemas/RestartClock'
      - $ref: '#/components/schemas/SeatBot'
      - $ref: '#/components/schemas/Sit'
      - $ref: '#/components/schemas/StepAway'
      - $ref: '#/components/schemas/TimeOut'
      - $ref: '#/components/schemas/Unseat'
      - $ref: '#/components/schemas/YetUnknownAction'
    AlreadyQueuedProblem:
      title: AlreadyQueuedProblem
      description: 409. You are waiting for such a game already.
      type: object
      properties:
        code:
          enum:
          - already_queued
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    AlreadySeatedProblem:
      title: AlreadySeatedProblem
      description: 409. That player has a seat in this game already.
      type: object
      properties:
        code:
          enum:
          - already_seated
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    AppChangeInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        name:
          type: string
          maxLength: 60
        redirect_uris:
          type: array
          items:
            type: string
            maxLength: 2000
          description: https, http on loopback, or a scheme such as `com.example.app:`.
            An app that uses only the device grant needs none.
          maxItems: 10
      additionalProperties: false
    AppInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        name:
          type: string
          description: Players see this when they are asked for their consent.
          maxLength: 60
        redirect_uris:
          type: array
          items:
            type: string
            maxLength: 2000
          description: https, http on loopback, or a scheme such as `com.example.app:`.
            An app that uses only the device grant needs none.
          maxItems: 10
        confidential:
          type: boolean
          default: false
          description: Whether the app runs on a server, and so can keep a secret.
      required:
      - name
      additionalProperties: false
    AppOwner:
      title: AppOwner
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
      required:
      - id
      - username
    AppPage:
      title: AppPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AppView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    AppView:
      title: AppView
      description: An app as its owner sees it.
      type: object
      properties:
        client_id:
          type: string
          format: uuid
        name:
          type: string
        redirect_uris:
          type: array
          items:
            type: string
        confidential:
          type: boolean
        created_at:
          format: date-time
          type: string
        webhook:
          anyOf:
          - $ref: '#/components/schemas/WebhookView'
          - type: 'null'
      required:
      - client_id
      - name
      - redirect_uris
      - confidential
      - created_at
      - webhook
    AuthorizationAnswerInput:
      type: object
      description: An app's request. Send one of the two fields that name it.
      properties:
        user_code:
          type: string
          description: The code that a device shows, in any case, with or without
            its hyphen.
          maxLength: 100
        request:
          type: string
          description: The query string that the app sent to `/oauth/authorize`.
          maxLength: 8000
        approve:
          type: boolean
          default: true
      additionalProperties: false
    AuthorizationInput:
      type: object
      description: An app's request. Send one of the two fields that name it.
      properties:
        user_code:
          type: string
          description: The code that a device shows, in any case, with or without
            its hyphen.
          maxLength: 100
        request:
          type: string
          description: The query string that the app sent to `/oauth/authorize`.
          maxLength: 8000
      additionalProperties: false
    AuthorizationRequest:
      title: AuthorizationRequest
      description: |-
        What an app asks for. `site` is the web site that will get the answer, if one will.

        Send the browser to `redirect_to`, unless it is null, as it is for a device's code.
      type: object
      properties:
        app:
          $ref: '#/components/schemas/PublicApp'
        scopes:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: scopes_item
              type: string
              enum:
              - notify
              - play
              - read
            - type: string
              not:
                enum:
                - notify
                - play
                - read
              x-unknown: true
        site:
          anyOf:
          - type: string
          - type: 'null'
        redirect_to:
          anyOf:
          - x-secret: true
            type: string
          - type: 'null'
      required:
      - app
      - scopes
      - site
      - redirect_to
    BadAuthorizationRequestProblem:
      title: BadAuthorizationRequestProblem
      description: 400. The app’s request is not valid.
      type: object
      properties:
        code:
          enum:
          - bad_authorization_request
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        error:
          type: string
        redirect_to:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - code
      - type
      - title
      - status
      - detail
      - error
      - redirect_to
    BadCredentialsProblem:
      title: BadCredentialsProblem
      description: 401. The username or the password is wrong.
      type: object
      properties:
        code:
          enum:
          - bad_credentials
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    BarredRankProblem:
      title: BarredRankProblem
      description: 409. Your hand holds a rank that bars a call.
      type: object
      properties:
        code:
          enum:
          - barred_rank
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    BestHand:
      title: BestHand
      description: 'The round in which the player won the most points: their `hand`,
        and the table `card`.'
      type: object
      properties:
        points:
          type: integer
        kind:
          type: string
        hand:
          type: array
          items:
            type: string
        card:
          type: string
      required:
      - points
      - kind
      - hand
      - card
    BlockPage:
      title: BlockPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BlockView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    BlockView:
      title: BlockView
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        at:
          format: date-time
          type: string
      required:
      - player
      - at
    BlockedPlayerProblem:
      title: BlockedPlayerProblem
      description: 409. You have blocked a player at this table. Unblock them first.
      type: object
      properties:
        code:
          enum:
          - blocked_player
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    BoardPage:
      title: BoardPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BoardRow'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    BoardPlayer:
      title: BoardPlayer
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
      required:
      - id
      - username
    BoardRow:
      title: BoardRow
      description: |-
        A leaderboard row. Tied players share a `rank`. `points` and `games` count the chosen period,
        while `rating` is the player's current rating.
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/BoardPlayer'
        points:
          type: integer
        rating:
          anyOf:
          - type: number
          - type: 'null'
        games:
          type: integer
        provisional:
          type: boolean
      required:
      - rank
      - player
      - points
      - rating
      - games
      - provisional
    BotInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        level:
          enum:
          - easy
          - normal
          - hard
          type: string
          x-spec-enum-id: c68b7d75dffdd2db
          default: normal
      additionalProperties: false
    CannotInviteProblem:
      title: CannotInviteProblem
      description: 403. That player cannot be invited.
      type: object
      properties:
        code:
          enum:
          - cannot_invite
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    CannotReachProblem:
      title: CannotReachProblem
      description: 409. Reach needs a hand with an ordinary wait, and is declared
        only once.
      type: object
      properties:
        code:
          enum:
          - cannot_reach
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    CardDoesNotMatchProblem:
      title: CardDoesNotMatchProblem
      description: 409. That card does not go on the table card.
      type: object
      properties:
        code:
          enum:
          - card_does_not_match
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    CardNotHeldProblem:
      title: CardNotHeldProblem
      description: 409. You do not hold that card.
      type: object
      properties:
        code:
          enum:
          - card_not_held
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    CardPlayed:
      title: CardPlayed
      type: object
      properties:
        type:
          enum:
          - card_played
        seat:
          type: integer
        card:
          type: string
        suit:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: suit_type_0
              type: string
              enum:
              - C
              - D
              - H
              - S
            - type: string
              not:
                enum:
                - C
                - D
                - H
                - S
              x-unknown: true
          - type: 'null'
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - card
      - suit
      - seq
      - at
    CardRisk:
      title: CardRisk
      description: |-
        The risk of playing a card.

        `risk` estimates, from 0 to 1, the chance that another seat could call the card. `can_counter`
        says whether the rest of the hand could then counter.
      type: object
      properties:
        card:
          type: string
        risk:
          type: number
        can_counter:
          type: boolean
      required:
      - card
      - risk
      - can_counter
    CardsDrawn:
      title: CardsDrawn
      description: A seat drew from the stock. `cards` is present only for the seat
        that drew.
      type: object
      properties:
        type:
          enum:
          - cards_drawn
        seat:
          type: integer
        count:
          type: integer
        reshuffled:
          type: boolean
        cards:
          type: array
          items:
            type: string
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - count
      - reshuffled
      - seq
      - at
    ChosenOrders:
      title: ChosenOrders
      description: The names of the orders that the account has set. The others are
        the server's defaults.
      type: object
      properties:
        live:
          type: array
          items:
            type: string
        correspondence:
          type: array
          items:
            type: string
      required:
      - live
      - correspondence
    ClaimMove:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        type:
          enum:
          - claim
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: A prompt's id. The move is refused if that prompt is over.
        reach:
          type: boolean
          description: Also declare reach, if the hand then allows it.
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          type:
          - integer
          - 'null'
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be posted as it is.
      required:
      - type
      additionalProperties: false
    ClubChangeInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        name:
          type: string
          maxLength: 60
        settings:
          $ref: '#/components/schemas/ClubSettingsInput'
      additionalProperties: false
    ClubFullProblem:
      title: ClubFullProblem
      description: 409. The club has as many members as it can have.
      type: object
      properties:
        code:
          enum:
          - club_full
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    ClubInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        name:
          type: string
          maxLength: 60
        settings:
          $ref: '#/components/schemas/ClubSettingsInput'
      required:
      - name
      additionalProperties: false
    ClubJoinInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        invite_code:
          type: string
          description: In any case, with or without spaces and hyphens.
      required:
      - invite_code
      additionalProperties: false
    ClubPage:
      title: ClubPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ClubPreview:
      title: ClubPreview
      description: What a club's code shows to someone who has yet to join.
      type: object
      properties:
        name:
          type: string
        members:
          type: integer
      required:
      - name
      - members
    ClubResult:
      title: ClubResult
      description: A game that counts in a club's standings. `scores` leaves out the
        server's bots.
      type: object
      properties:
        game:
          type: string
          format: uuid
        name:
          anyOf:
          - type: string
          - type: 'null'
        at:
          format: date-time
          type: string
        ruleset:
          type: string
        season:
          anyOf:
          - type: integer
          - type: 'null'
        scores:
          type: array
          items:
            $ref: '#/components/schemas/ClubScore'
      required:
      - game
      - name
      - at
      - ruleset
      - season
      - scores
    ClubResultPage:
      title: ClubResultPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubResult'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ClubRow:
      title: ClubRow
      description: |-
        A row of a club's standings. Tied players share a `rank`. A club's games are not ranked, so
        `rating` is null and `provisional` true. `member` is false for a player who has left.
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/BoardPlayer'
        points:
          type: integer
        rating:
          anyOf:
          - type: number
          - type: 'null'
        games:
          type: integer
        provisional:
          type: boolean
        games_won:
          type: integer
        member:
          type: boolean
      required:
      - rank
      - player
      - points
      - rating
      - games
      - provisional
      - games_won
      - member
    ClubRowPage:
      title: ClubRowPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubRow'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ClubScore:
      title: ClubScore
      description: '`total` is the player''s points in the chosen standings after
        this game.'
      type: object
      properties:
        player:
          $ref: '#/components/schemas/BoardPlayer'
        place:
          type: integer
        points:
          type: integer
        total:
          type: integer
      required:
      - player
      - place
      - points
      - total
    ClubSettings:
      title: ClubSettings
      description: The defaults of a club's games. `rules` is its ruleset with its
        house rules applied.
      type: object
      properties:
        ruleset:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: ruleset
            type: string
            enum:
            - den
            - dobon
          - type: string
            not:
              enum:
              - den
              - dobon
            x-unknown: true
        rules:
          $ref: '#/components/schemas/Rules'
        players:
          type: integer
        pace:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: pace
            type: string
            enum:
            - correspondence
            - live
          - type: string
            not:
              enum:
              - correspondence
              - live
            x-unknown: true
        rounds:
          type: integer
        turn_seconds:
          type: integer
        reaction_seconds:
          type: integer
        break_seconds:
          type: integer
        break_ends:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: break_ends
            type: string
            enum:
            - deadline
            - ready
          - type: string
            not:
              enum:
              - deadline
              - ready
            x-unknown: true
      required:
      - ruleset
      - rules
      - players
      - pace
      - rounds
      - turn_seconds
      - reaction_seconds
      - break_seconds
      - break_ends
    ClubSettingsInput:
      type: object
      description: The defaults of the club's games. Any that is left out gets the
        server's default.
      properties:
        ruleset:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          description: By default `dobon`.
        house_rules:
          $ref: '#/components/schemas/HouseRulesInput'
        players:
          type: integer
          maximum: 8
          minimum: 2
          description: By default 4.
        pace:
          enum:
          - live
          - correspondence
          type: string
          x-spec-enum-id: 04b9fe58b78c7931
          description: By default `live`.
        rounds:
          type: integer
          maximum: 100
          minimum: 1
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 1
        reaction_seconds:
          type: integer
          maximum: 1209600
          minimum: 1
        break_seconds:
          type: integer
          maximum: 1209600
          minimum: 0
          description: At most 60 if `break_ends` is `deadline`, and at least 1 if
            it is `ready`.
        break_ends:
          enum:
          - deadline
          - ready
          type: string
          x-spec-enum-id: 233a793f745528f4
          description: With `ready`, a break ends once all are ready. The default
            is `deadline`.
      additionalProperties: false
    ClubView:
      title: ClubView
      description: A club as a member sees it. `role` is theirs, and only an organiser
        gets `invite_code`.
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        created_at:
          format: date-time
          type: string
        role:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: role
            type: string
            enum:
            - member
            - organiser
          - type: string
            not:
              enum:
              - member
              - organiser
            x-unknown: true
        invite_code:
          anyOf:
          - x-secret: true
            type: string
          - type: 'null'
        members:
          type: integer
        season:
          anyOf:
          - $ref: '#/components/schemas/SeasonView'
          - type: 'null'
        settings:
          $ref: '#/components/schemas/ClubSettings'
      required:
      - id
      - name
      - created_at
      - role
      - invite_code
      - members
      - season
      - settings
    CodeInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        code:
          type: string
          description: The code from the e-mail.
      required:
      - code
      additionalProperties: false
    ComeBack:
      title: ComeBack
      type: object
      properties:
        type:
          enum:
          - come_back
        seat:
          type: integer
      required:
      - type
      - seat
    ConnectedApp:
      title: ConnectedApp
      type: object
      properties:
        app:
          $ref: '#/components/schemas/PublicApp'
        scopes:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: scopes_item
              type: string
              enum:
              - notify
              - play
              - read
            - type: string
              not:
                enum:
                - notify
                - play
                - read
              x-unknown: true
        connected_at:
          format: date-time
          type: string
      required:
      - app
      - scopes
      - connected_at
    ConnectedAppPage:
      title: ConnectedAppPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ConnectedApp'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    CounterMove:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        type:
          enum:
          - counter
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: A prompt's id. The move is refused if that prompt is over.
        reach:
          type: boolean
          description: Also declare reach, if the hand then allows it.
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          type:
          - integer
          - 'null'
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be posted as it is.
      required:
      - type
      additionalProperties: false
    DeadlineChanged:
      title: DeadlineChanged
      type: object
      properties:
        type:
          enum:
          - deadline_changed
        prompt:
          type: integer
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - prompt
      - deadline
      - seq
      - at
    Deal:
      title: Deal
      type: object
      properties:
        type:
          enum:
          - deal
        seed:
          type: string
      required:
      - type
      - seed
    Decision:
      title: Decision
      description: |-
        A real choice, judged by what the seat could see. `options` has the best first.

        `loss` is the expected points that `move` gave up against the best option, and `margin` is the
        sampling error of that figure. `own` is false for a move that was made in the player's absence.
        `penalty` is the number of cards owed. `reason` is null unless the move is a `mistake`.
      type: object
      properties:
        round:
          type: integer
        seq:
          type: integer
        kind:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: kind
            type: string
            enum:
            - claim
            - counter
            - drawn
            - reach
            - turn
          - type: string
            not:
              enum:
              - claim
              - counter
              - drawn
              - reach
              - turn
            x-unknown: true
        by:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: by
            type: string
            enum:
            - bot
            - clock
            - order
            - player
            - stand_in
          - type: string
            not:
              enum:
              - bot
              - clock
              - order
              - player
              - stand_in
            x-unknown: true
        own:
          type: boolean
        hand:
          type: array
          items:
            type: string
        top:
          type: string
        penalty:
          type: integer
        move:
          $ref: '#/components/schemas/Move'
        options:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedOption'
        loss:
          type: number
        margin:
          type: number
        mistake:
          type: boolean
        reason:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: reason_type_0
              type: string
              enum:
              - burst
              - call_let_go
              - counter_missed
              - pays_larger
              - pays_more_often
              - reach_not_declared
              - risky_call
              - risky_card
              - weaker_wait
              - wins_less_often
              - wins_smaller
            - type: string
              not:
                enum:
                - burst
                - call_let_go
                - counter_missed
                - pays_larger
                - pays_more_often
                - reach_not_declared
                - risky_call
                - risky_card
                - weaker_wait
                - wins_less_often
                - wins_smaller
              x-unknown: true
          - type: 'null'
      required:
      - round
      - seq
      - kind
      - by
      - own
      - hand
      - top
      - penalty
      - move
      - options
      - loss
      - margin
      - mistake
      - reason
    DeclineMove:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        type:
          enum:
          - decline
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: A prompt's id. The move is refused if that prompt is over.
        reach:
          type: boolean
          description: Also declare reach, if the hand then allows it.
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          type:
          - integer
          - 'null'
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be posted as it is.
      required:
      - type
      additionalProperties: false
    DefaultOrders:
      title: DefaultOrders
      description: The orders with which the account takes a seat, apart from any
        that the request gives.
      type: object
      properties:
        live:
          $ref: '#/components/schemas/StandingOrders'
        correspondence:
          $ref: '#/components/schemas/StandingOrders'
        chosen:
          $ref: '#/components/schemas/ChosenOrders'
      required:
      - live
      - correspondence
      - chosen
    DefaultOrdersInput:
      type: object
      description: Changes to the account's default orders for each pace. Null restores
        the server's.
      properties:
        live:
          oneOf:
          - $ref: '#/components/schemas/StandingOrdersInput'
          - type: 'null'
        correspondence:
          oneOf:
          - $ref: '#/components/schemas/StandingOrdersInput'
          - type: 'null'
      additionalProperties: false
    DeviceChangeInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        language:
          enum:
          - en
          - ja
          type: string
          x-spec-enum-id: b2676ad93f2d31ab
          description: The language of the pushes. A tag such as `ja-JP` is accepted
            too.
        types:
          type: array
          items:
            enum:
            - invited
            - game_started
            - game_ended
            - your_move
            - deadline_near
            - round_ended
            - marked_away
            - invitation_declined
            - removed_from_game
            - others_resigned
            type: string
            x-spec-enum-id: 98a80726f5289f8e
          description: The types of notification to push. A new device takes all of
            them by default.
          maxItems: 100
      additionalProperties: false
    DeviceInput:
      description: 'More may be added: ignore, or treat as generic, any that you do
        not know.'
      x-extensible: true
      x-discriminator:
        propertyName: kind
        mapping:
          web_push: '#/components/schemas/WebPushDeviceInput'
          fcm: '#/components/schemas/FcmDeviceInput'
      anyOf:
      - $ref: '#/components/schemas/WebPushDeviceInput'
      - $ref: '#/components/schemas/FcmDeviceInput'
      - $ref: '#/components/schemas/YetUnknownDeviceInput'
    DevicePage:
      title: DevicePage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DeviceView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    DeviceView:
      title: DeviceView
      description: A device. `current` is true if it was registered with the token
        of this request.
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: kind
            type: string
            enum:
            - fcm
            - web_push
          - type: string
            not:
              enum:
              - fcm
              - web_push
            x-unknown: true
        language:
          type: string
        types:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: types_item
              type: string
              enum:
              - deadline_near
              - game_ended
              - game_started
              - invitation_declined
              - invited
              - marked_away
              - others_resigned
              - removed_from_game
              - round_ended
              - your_move
            - type: string
              not:
                enum:
                - deadline_near
                - game_ended
                - game_started
                - invitation_declined
                - invited
                - marked_away
                - others_resigned
                - removed_from_game
                - round_ended
                - your_move
              x-unknown: true
        created_at:
          format: date-time
          type: string
        current:
          type: boolean
        last_attempt:
          anyOf:
          - $ref: '#/components/schemas/LastPush'
          - type: 'null'
      required:
      - id
      - kind
      - language
      - types
      - created_at
      - current
      - last_attempt
    DrawMove:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        type:
          enum:
          - draw
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: A prompt's id. The move is refused if that prompt is over.
        reach:
          type: boolean
          description: Also declare reach, if the hand then allows it.
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          type:
          - integer
          - 'null'
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be posted as it is.
      required:
      - type
      additionalProperties: false
    DroppedPlan:
      title: DroppedPlan
      description: |-
        A plan that was not carried out. `seq` is the game's latest event at that moment.

        `seat` is the seat that declared reach, if that is the reason.
      type: object
      properties:
        reason:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: reason
            type: string
            enum:
            - hand_changed
            - no_legal_move
            - reach_declared
            - round_ended
          - type: string
            not:
              enum:
              - hand_changed
              - no_legal_move
              - reach_declared
              - round_ended
            x-unknown: true
        seq:
          type: integer
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
      required:
      - reason
      - seq
      - seat
      - moves
    EndEarly:
      title: EndEarly
      description: The last player who has not resigned ends the game after this round,
        as its winner.
      type: object
      properties:
        type:
          enum:
          - end_early
        seat:
          type: integer
      required:
      - type
      - seat
    Event:
      description: 'More may be added: ignore, or treat as generic, any that you do
        not know.'
      x-extensible: true
      x-discriminator:
        propertyName: type
        mapping:
          card_played: '#/components/schemas/CardPlayed'
          cards_drawn: '#/components/schemas/CardsDrawn'
          deadline_changed: '#/components/schemas/DeadlineChanged'
          game_ended: '#/components/schemas/GameEnded'
          game_ending: '#/components/schemas/GameEnding'
          game_started: '#/components/schemas/GameStarted'
          prompt_opened: '#/components/schemas/PromptOpened'
          reach_declared: '#/components/schemas/ReachDeclared'
          reach_lapsed: '#/components/schemas/ReachLapsed'
          round_dealt: '#/components/schemas/RoundDealtView'
          round_ended: '#/components/schemas/RoundEnded'
          seat_changed: '#/components/schemas/SeatChanged'
          seat_ready: '#/components/schemas/SeatReady'
          timed_out: '#/components/schemas/TimedOut'
          turn_passed: '#/components/schemas/TurnPassed'
          window_answered: '#/components/schemas/WindowAnswered'
          window_closed: '#/components/schemas/WindowClosed'
      anyOf:
      - $ref: '#/components/schemas/CardPlayed'
      - $ref: '#/components/schemas/CardsDrawn'
      - $ref: '#/components/schemas/DeadlineChanged'
      - $ref: '#/components/schemas/GameEnded'
      - $ref: '#/components/schemas/GameEnding'
      - $ref: '#/components/schemas/GameStarted'
      - $ref: '#/components/schemas/PromptOpened'
      - $ref: '#/components/schemas/ReachDeclared'
      - $ref: '#/components/schemas/ReachLapsed'
      - $ref: '#/components/schemas/RoundDealtView'
      - $ref: '#/components/schemas/RoundEnded'
      - $ref: '#/components/schemas/SeatChanged'
      - $ref: '#/components/schemas/SeatReady'
      - $ref: '#/components/schemas/TimedOut'
      - $ref: '#/components/schemas/TurnPassed'
      - $ref: '#/components/schemas/WindowAnswered'
      - $ref: '#/components/schemas/WindowClosed'
      - $ref: '#/components/schemas/YetUnknownEvent'
    Export:
      title: Export
      description: A finished game's whole record. `players` names the accounts that
        the log refers to.
      type: object
      properties:
        format:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: format
            type: string
            enum:
            - dobon-game
          - type: string
            not:
              enum:
              - dobon-game
            x-unknown: true
        version:
          type: integer
          minimum: 1
        id:
          type: string
          format: uuid
        name:
          anyOf:
          - type: string
          - type: 'null'
        ranked:
          type: boolean
        setup:
          $ref: '#/components/schemas/Setup'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        log:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
      required:
      - id
      - ranked
      - setup
      - players
      - log
      - format
      - version
      - name
    FcmDeviceInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        language:
          x-spec-enum-id: b2676ad93f2d31ab
          description: The language of the pushes. A tag such as `ja-JP` is accepted
            too.
          x-extensible: true
          type: string
          oneOf:
          - title: language
            type: string
            enum:
            - en
            - ja
          - type: string
            not:
              enum:
              - en
              - ja
            x-unknown: true
        types:
          type: array
          items:
            x-spec-enum-id: 98a80726f5289f8e
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: types_item
              type: string
              enum:
              - invited
              - game_started
              - game_ended
              - your_move
              - deadline_near
              - round_ended
              - marked_away
              - invitation_declined
              - removed_from_game
              - others_resigned
            - type: string
              not:
                enum:
                - invited
                - game_started
                - game_ended
                - your_move
                - deadline_near
                - round_ended
                - marked_away
                - invitation_declined
                - removed_from_game
                - others_resigned
              x-unknown: true
          description: The types of notification to push. A new device takes all of
            them by default.
          maxItems: 100
        kind:
          enum:
          - fcm
        token:
          type: string
          description: The FCM registration token.
          maxLength: 4096
      required:
      - kind
      - token
      additionalProperties: false
    FieldError:
      title: FieldError
      description: One invalid field. `field` is a dotted path such as `house_rules.jokers`
        or `decks.0.3`.
      type: object
      properties:
        field:
          type: string
        code:
          type: string
        detail:
          type: string
      required:
      - field
      - code
      - detail
    Figures:
      title: Figures
      description: |-
        An account's totals in one ruleset, over all games except practice games. `games_won` counts
        first places in completed games. `rating` is null until a ranked game has rated the account, and
        is `provisional` until it rests on enough games and opponents.
      type: object
      properties:
        points:
          type: integer
        rounds:
          type: integer
        rounds_won:
          type: integer
        games:
          type: integer
        games_won:
          type: integer
        ranked_points:
          type: integer
        rating:
          anyOf:
          - type: number
          - type: 'null'
        provisional:
          type: boolean
      required:
      - points
      - rounds
      - rounds_won
      - games
      - games_won
      - ranked_points
      - rating
      - provisional
    GameEnded:
      title: GameEnded
      type: object
      properties:
        type:
          enum:
          - game_ended
        outcome:
          $ref: '#/components/schemas/Outcome'
        scores:
          type: array
          items:
            type: integer
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - outcome
      - scores
      - seq
      - at
    GameEnding:
      title: GameEnding
      description: The last player left, in `seat`, is ending the game after this
        round.
      type: object
      properties:
        type:
          enum:
          - game_ending
        seat:
          type: integer
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - seq
      - at
    GameFullProblem:
      title: GameFullProblem
      description: 409. Every seat is taken, or held for an invited player.
      type: object
      properties:
        code:
          enum:
          - game_full
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    GameInput:
      type: object
      description: A new game's settings. `pace` sets the defaults of `rounds`, the
        times and the orders.
      properties:
        ruleset:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          description: By default `dobon`.
        house_rules:
          $ref: '#/components/schemas/HouseRulesInput'
        players:
          type: integer
          maximum: 8
          minimum: 2
          description: By default 4.
        pace:
          enum:
          - live
          - correspondence
          type: string
          x-spec-enum-id: 04b9fe58b78c7931
          description: By default `live`.
        rounds:
          type: integer
          maximum: 100
          minimum: 1
        turn_seconds:
          type: integer
          maximum: 1209600
          minimum: 1
        reaction_seconds:
          type: integer
          maximum: 1209600
          minimum: 1
        break_seconds:
          type: integer
          maximum: 1209600
          minimum: 0
          description: At most 60 if `break_ends` is `deadline`, and at least 1 if
            it is `ready`.
        break_ends:
          enum:
          - deadline
          - ready
          type: string
          x-spec-enum-id: 233a793f745528f4
          description: With `ready`, a break ends once all are ready. The default
            is `deadline`.
        visibility:
          enum:
          - unlisted
          - public
          - private
          type: string
          x-spec-enum-id: 3c16818678bbb900
          description: By default `unlisted`. A club's game is always `private`.
        bots:
          type: array
          items:
            enum:
            - easy
            - normal
            - hard
            type: string
            x-spec-enum-id: c68b7d75dffdd2db
          description: The levels of the bots to put in the last seats.
          maxItems: 7
        orders:
          $ref: '#/components/schemas/OrdersInput'
        decks:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
              description: A card, such as `AS`, `10H` or `X1`. `joker` means either
                Joker.
            maxItems: 100
          description: The top cards of each of the first rounds. Giving any makes
            a practice game.
          maxItems: 100
        name:
          type:
          - string
          - 'null'
          maxLength: 60
        club:
          type:
          - string
          - 'null'
          format: uuid
          description: A club, whose settings are then the defaults.
        invite:
          type: array
          items:
            type: string
            description: A username, an account's id, or a guest's name as the web
              app shows it.
          description: The players to invite. A seat is held for each.
          maxItems: 8
        sit:
          type: boolean
          description: With false, a club's organiser opens the table without a seat.
      additionalProperties: false
    GameNotOverProblem:
      title: GameNotOverProblem
      description: 409. The game is not over yet.
      type: object
      properties:
        code:
          enum:
          - game_not_over
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    GameNotPlayingProblem:
      title: GameNotPlayingProblem
      description: 409. The game has not begun, or is over.
      type: object
      properties:
        code:
          enum:
          - game_not_playing
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    GamePage:
      title: GamePage
      description: |-
        Only the first page of `/me/games` has `sync`, to send as `since` next time, and `removed`:
        the games that the caller has left since, or that have changed and do not pass the filters.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameView'
        next:
          anyOf:
          - type: string
          - type: 'null'
        sync:
          type: string
        removed:
          type: array
          items:
            type: string
            format: uuid
      required:
      - results
      - next
    GameReview:
      title: GameReview
      description: One seat's review. `key_decisions` has the `seq` of the three that
        mattered most.
      type: object
      properties:
        seat:
          type: integer
        summary:
          $ref: '#/components/schemas/ReviewSummary'
        key_decisions:
          type: array
          items:
            type: integer
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
      required:
      - seat
      - summary
      - key_decisions
      - decisions
    GameStarted:
      title: GameStarted
      type: object
      properties:
        type:
          enum:
          - game_started
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seq
      - at
    GameStartedProblem:
      title: GameStartedProblem
      description: 409. The game has started.
      type: object
      properties:
        code:
          enum:
          - game_started
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    GameView:
      title: GameView
      description: |-
        A game as one viewer sees it. `you` is null for a watcher.

        `club` and `host` are ids. `held_seats` counts the free seats that are kept for invited players.
        `ends_early` says that the last player left has chosen to end the game.
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          anyOf:
          - type: string
          - type: 'null'
        club:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        host:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        status:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: status
            type: string
            enum:
            - abandoned
            - finished
            - playing
            - waiting
          - type: string
            not:
              enum:
              - abandoned
              - finished
              - playing
              - waiting
            x-unknown: true
        seq:
          type: integer
        now:
          format: date-time
          type: string
        ruleset:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: ruleset
            type: string
            enum:
            - den
            - dobon
          - type: string
            not:
              enum:
              - den
              - dobon
            x-unknown: true
        rules:
          $ref: '#/components/schemas/Rules'
        practice:
          type: boolean
        ranked:
          type: boolean
        players:
          type: integer
        rounds:
          type: integer
        pace:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: pace
            type: string
            enum:
            - correspondence
            - live
          - type: string
            not:
              enum:
              - correspondence
              - live
            x-unknown: true
        visibility:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: visibility
            type: string
            enum:
            - private
            - public
            - unlisted
          - type: string
            not:
              enum:
              - private
              - public
              - unlisted
            x-unknown: true
        turn_seconds:
          type: integer
        reaction_seconds:
          type: integer
        break_seconds:
          type: integer
        break_ends:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: break_ends
            type: string
            enum:
            - deadline
            - ready
          - type: string
            not:
              enum:
              - deadline
              - ready
            x-unknown: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        held_seats:
          type: integer
        ends_early:
          type: boolean
        round:
          anyOf:
          - $ref: '#/components/schemas/RoundView'
          - type: 'null'
        prompt:
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
        you:
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
        last_result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
      required:
      - id
      - name
      - club
      - host
      - status
      - seq
      - now
      - ruleset
      - rules
      - practice
      - ranked
      - players
      - rounds
      - pace
      - visibility
      - turn_seconds
      - reaction_seconds
      - break_seconds
      - break_ends
      - seats
      - held_seats
      - ends_early
      - round
      - prompt
      - you
      - last_result
      - outcome
    GiveOrders:
      title: GiveOrders
      type: object
      properties:
        type:
          enum:
          - give_orders
        seat:
          type: integer
        orders:
          $ref: '#/components/schemas/Orders'
      required:
      - type
      - seat
      - orders
    GoOnVacation:
      title: GoOnVacation
      type: object
      properties:
        type:
          enum:
          - go_on_vacation
        seat:
          type: integer
        until:
          type: string
          format: date-time
      required:
      - type
      - seat
      - until
    HandDoesNotMakeProblem:
      title: HandDoesNotMakeProblem
      description: 409. Your hand does not make the table card’s value.
      type: object
      properties:
        code:
          enum:
          - hand_does_not_make
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    Health:
      title: Health
      type: object
      properties:
        status:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: status
            type: string
            enum:
            - ok
          - type: string
            not:
              enum:
              - ok
            x-unknown: true
      required:
      - status
    Hint:
      title: Hint
      description: |-
        A suggested move, and the risk of each card that can be played.

        `move` is one of the entries of `you.legal` for the prompt whose id is `prompt`.
      type: object
      properties:
        prompt:
          type: integer
        move:
          $ref: '#/components/schemas/LegalMove'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CardRisk'
      required:
      - prompt
      - move
      - cards
    HintNotAllowedProblem:
      title: HintNotAllowedProblem
      description: 403. Hints are only for games against the server’s bots alone.
      type: object
      properties:
        code:
          enum:
          - hint_not_allowed
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    HistoryPage:
      title: HistoryPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PastGame'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    HouseRulesInput:
      type: object
      description: Options that override those of the ruleset's preset.
      properties:
        hand_size:
          type: integer
          enum:
          - 3
          - 4
          - 5
          - 6
          - 7
          description: Cards dealt to each seat.
        jokers:
          type: integer
          enum:
          - 0
          - 1
          - 2
          description: Jokers in the pack.
        joker_value:
          type: integer
          enum:
          - 26
          - 0
          description: What a Joker counts. At 0 it cannot be called.
        joker_penalty:
          type: integer
          enum:
          - 4
          - 0
          description: Cards owed after a Joker. At 0 it does not answer a 2.
        eight:
          enum:
          - open
          - suit
          - wild_suit
          type: string
          x-spec-enum-id: 9c1a8aac9c912623
          description: 'open: an 8 goes on anything, and anything follows. suit: it
            must match, and names a suit. wild_suit: it goes on anything, and names
            a suit.'
        skip_rank:
          type:
          - integer
          - 'null'
          enum:
          - 1
          - 3
          - 4
          - 5
          - 6
          - 7
          - 9
          - 10
          - 11
          - 12
          - 13
          - null
          description: The rank that skips the next seat.
        reverse_rank:
          type:
          - integer
          - 'null'
          enum:
          - 1
          - 3
          - 4
          - 5
          - 6
          - 7
          - 9
          - 10
          - 11
          - 12
          - 13
          - null
          description: The rank that reverses the direction.
        stacking:
          type: boolean
          description: A debt can be passed on.
        free_draw:
          type: boolean
          description: You may draw although you could play.
        play_after_draw:
          type: boolean
          description: You may play after drawing, unless you drew a debt.
        reach:
          type: boolean
          description: An ordinary call needs reach.
        barred_ranks:
          type: array
          items:
            type: integer
            enum:
            - 1
            - 2
            - 3
            - 4
            - 5
            - 6
            - 7
            - 8
            - 9
            - 10
            - 11
            - 12
            - 13
          description: Ranks that bar an ordinary call.
          maxItems: 100
        pair_arithmetic:
          type: boolean
          description: Two cards also make their difference, product and quotient.
        counter:
          type: boolean
          description: A called seat may counter.
        opening_claim:
          type: boolean
          description: The turned-up card can be called (tenhō).
        self_draw_win:
          type: boolean
          description: You may call the table card right after your own draw.
        hand_limit:
          type:
          - integer
          - 'null'
          enum:
          - 6
          - 7
          - 8
          - 9
          - 10
          - 11
          - 12
          - 13
          - 14
          - 15
          - 16
          - 17
          - 18
          - 19
          - 20
          - null
          description: A hand of this many cards bursts.
        empty_stock:
          enum:
          - draw
          - reshuffle
          type: string
          x-spec-enum-id: a520f74c1ba82bc3
          description: 'draw: an empty stock ends the round. reshuffle: the discards
            become the stock.'
        last_card:
          enum:
          - kept
          - wins
          type: string
          x-spec-enum-id: c0b272c2f995ebac
          description: 'kept: it cannot be played. wins: playing it wins, unless it
            is called.'
        several_claims:
          enum:
          - all
          - nearest
          type: string
          x-spec-enum-id: dce4cd3494ca6bc2
          description: 'all: every caller wins. nearest: only the next in the order
            of play.'
      additionalProperties: false
    IdempotencyKeyReusedProblem:
      title: IdempotencyKeyReusedProblem
      description: 422. That Idempotency-Key was used for a different request.
      type: object
      properties:
        code:
          enum:
          - idempotency_key_reused
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    IdentityInUseProblem:
      title: IdentityInUseProblem
      description: 409. That user of the provider signs in to another account.
      type: object
      properties:
        code:
          enum:
          - identity_in_use
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    IdentityPage:
      title: IdentityPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/IdentityView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    IdentityView:
      title: IdentityView
      description: A provider's user who can log in to the account. `provider` is
        null if it was removed.
      type: object
      properties:
        provider:
          anyOf:
          - type: string
          - type: 'null'
        issuer:
          type: string
        subject:
          type: string
        created_at:
          format: date-time
          type: string
      required:
      - provider
      - issuer
      - subject
      - created_at
    InvalidProblem:
      title: InvalidProblem
      description: 400. Some fields are invalid.
      type: object
      properties:
        code:
          enum:
          - invalid
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
      required:
      - code
      - type
      - title
      - status
      - detail
      - errors
    InvitationDeclinedProblem:
      title: InvitationDeclinedProblem
      description: 409. That player has declined an invitation to this game.
      type: object
      properties:
        code:
          enum:
          - invitation_declined
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    InvitationInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        username:
          type: string
          description: A username, an account's id, or a guest's name as the web app
            shows it.
        hold_seat:
          type: boolean
          description: Whether to keep a seat until the player answers.
      required:
      - username
      additionalProperties: false
    InvitationPage:
      title: InvitationPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/InvitationView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    InvitationReceived:
      title: InvitationReceived
      type: object
      properties:
        game:
          type: string
          format: uuid
        accepted:
          type: boolean
        at:
          format: date-time
          type: string
        declined:
          type: boolean
      required:
      - game
      - accepted
      - at
      - declined
    InvitationView:
      title: InvitationView
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameView'
        player:
          $ref: '#/components/schemas/Player'
        invited_by:
          $ref: '#/components/schemas/Player'
        at:
          format: date-time
          type: string
        holds_seat:
          type: boolean
      required:
      - game
      - player
      - invited_by
      - at
      - holds_seat
    JoinInput:
      type: object
      description: The base of the requests that take a seat, and so have no hand
        to plan a turn for.
      properties:
        orders:
          $ref: '#/components/schemas/OrdersInput'
        invite_code:
          type: string
          description: In any case, with or without spaces and hyphens.
      additionalProperties: false
    LastAttempt:
      title: LastAttempt
      description: |-
        The latest attempt at a delivery. `status` is the receiver's HTTP status, if it answered.
        `error` is null on success.
      type: object
      properties:
        at:
          format: date-time
          type: string
        status:
          anyOf:
          - type: integer
          - type: 'null'
        error:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: error_type_0
              type: string
              enum:
              - bad_status
              - connection_failed
              - forbidden_address
              - timed_out
              - unknown_host
            - type: string
              not:
                enum:
                - bad_status
                - connection_failed
                - forbidden_address
                - timed_out
                - unknown_host
              x-unknown: true
          - type: 'null'
      required:
      - at
      - status
      - error
    LastCardProblem:
      title: LastCardProblem
      description: 409. You may not play your last card.
      type: object
      properties:
        code:
          enum:
          - last_card
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    LastLoginMethodProblem:
      title: LastLoginMethodProblem
      description: 409. You could not log in again. Set a password first.
      type: object
      properties:
        code:
          enum:
          - last_login_method
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    LastOrganiserProblem:
      title: LastOrganiserProblem
      description: 409. A club needs an organiser. Make another member one first.
      type: object
      properties:
        code:
          enum:
          - last_organiser
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    LastPush:
      title: LastPush
      description: |-
        The latest attempt at a push. `status` is the push service's HTTP status, if it answered.
        `error` is null on success, and `not_sent` if the fault was this server's.
      type: object
      properties:
        at:
          format: date-time
          type: string
        status:
          anyOf:
          - type: integer
          - type: 'null'
        error:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: error_type_0
              type: string
              enum:
              - bad_status
              - connection_failed
              - forbidden_address
              - not_sent
              - timed_out
              - unknown_host
            - type: string
              not:
                enum:
                - bad_status
                - connection_failed
                - forbidden_address
                - not_sent
                - timed_out
                - unknown_host
              x-unknown: true
          - type: 'null'
      required:
      - at
      - status
      - error
    Leave:
      title: Leave
      description: A player left. Before the game starts this frees the seat, and
        afterwards it resigns it.
      type: object
      properties:
        type:
          enum:
          - leave
        seat:
          type: integer
      required:
      - type
      - seat
    LeaveInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        resign:
          type: boolean
          default: true
          description: With false, the request is refused if the game has started.
      additionalProperties: false
    LedgerPage:
      title: LedgerPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LedgerRow'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    LedgerRow:
      title: LedgerRow
      type: object
      properties:
        game:
          type: string
          format: uuid
        round:
          type: integer
        ruleset:
          type: string
        points:
          type: integer
        ranked:
          type: boolean
        at:
          format: date-time
          type: string
      required:
      - game
      - round
      - ruleset
      - points
      - ranked
      - at
    LegalClaim:
      title: LegalClaim
      type: object
      properties:
        type:
          enum:
          - claim
        prompt:
          type: integer
        points:
          type: integer
      required:
      - type
      - prompt
      - points
    LegalCounter:
      title: LegalCounter
      type: object
      properties:
        type:
          enum:
          - counter
        prompt:
          type: integer
        points:
          type: integer
      required:
      - type
      - prompt
      - points
    LegalDecline:
      title: LegalDecline
      type: object
      properties:
        type:
          enum:
          - decline
        prompt:
          type: integer
      required:
      - type
      - prompt
    LegalDraw:
      title: LegalDraw
      type: object
      properties:
        type:
          enum:
          - draw
        prompt:
          type: integer
      required:
      - type
      - prompt
    LegalMove:
      description: 'More may be added: ignore, or treat as generic, any that you do
        not know.'
      x-extensible: true
      x-discriminator:
        propertyName: type
        mapping:
          claim: '#/components/schemas/LegalClaim'
          counter: '#/components/schemas/LegalCounter'
          decline: '#/components/schemas/LegalDecline'
          draw: '#/components/schemas/LegalDraw'
          pass: '#/components/schemas/LegalPass'
          play: '#/components/schemas/LegalPlay'
          reach: '#/components/schemas/LegalReach'
          ready: '#/components/schemas/LegalReady'
      anyOf:
      - $ref: '#/components/schemas/LegalClaim'
      - $ref: '#/components/schemas/LegalCounter'
      - $ref: '#/components/schemas/LegalDecline'
      - $ref: '#/components/schemas/LegalDraw'
      - $ref: '#/components/schemas/LegalPass'
      - $ref: '#/components/schemas/LegalPlay'
      - $ref: '#/components/schemas/LegalReach'
      - $ref: '#/components/schemas/LegalReady'
      - $ref: '#/components/schemas/YetUnknownLegalMove'
    LegalPass:
      title: LegalPass
      type: object
      properties:
        type:
          enum:
          - pass
        prompt:
          type: integer
      required:
      - type
      - prompt
    LegalPlay:
      title: LegalPlay
      type: object
      properties:
        type:
          enum:
          - play
        card:
          type: string
        prompt:
          type: integer
        suit:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: suit
            type: string
            enum:
            - C
            - D
            - H
            - S
          - type: string
            not:
              enum:
              - C
              - D
              - H
              - S
            x-unknown: true
      required:
      - type
      - card
      - prompt
    LegalReach:
      title: LegalReach
      type: object
      properties:
        type:
          enum:
          - reach
      required:
      - type
    LegalReady:
      title: LegalReady
      type: object
      properties:
        type:
          enum:
          - ready
        prompt:
          type: integer
      required:
      - type
      - prompt
    LimitInForce:
      title: LimitInForce
      description: A limit of `number` in each `seconds`, or at one time if `seconds`
        is null.
      type: object
      properties:
        name:
          type: string
        number:
          type: integer
        seconds:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - name
      - number
      - seconds
    LinkCodeInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        code:
          type: string
          description: What follows `/#/verify/` in the e-mail's link.
      required:
      - code
      additionalProperties: false
    LinkInput:
      type: object
      description: The attempt, and one of the two proofs that the provider can give.
      properties:
        attempt:
          type: string
          description: From `start_sign_in`.
          maxLength: 100
        code:
          type: string
          description: From the redirect.
          maxLength: 4000
        id_token:
          type: string
          description: From the provider's SDK, given the nonce.
          maxLength: 16000
        current_password:
          type: string
          description: Needed if the account has a password.
          maxLength: 256
          minLength: 1
      required:
      - attempt
      additionalProperties: false
    LogEntry:
      title: LogEntry
      description: An accepted action, who took it, and the events it caused with
        nothing hidden.
      type: object
      properties:
        at:
          format: date-time
          type: string
        by:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: by
            type: string
            enum:
            - bot
            - clock
            - operator
            - order
            - player
          - type: string
            not:
              enum:
              - bot
              - clock
              - operator
              - order
              - player
            x-unknown: true
        action:
          $ref: '#/components/schemas/Action'
        events:
          type: array
          items:
            $ref: '#/components/schemas/LoggedEvent'
      required:
      - at
      - by
      - action
      - events
    LoggedEvent:
      description: 'More may be added: ignore, or treat as generic, any that you do
        not know.'
      x-extensible: true
      x-discriminator:
        propertyName: type
        mapping:
          card_played: '#/components/schemas/CardPlayed'
          cards_drawn: '#/components/schemas/CardsDrawn'
          deadline_changed: '#/components/schemas/DeadlineChanged'
          game_ended: '#/components/schemas/GameEnded'
          game_ending: '#/components/schemas/GameEnding'
          game_started: '#/components/schemas/GameStarted'
          prompt_opened: '#/components/schemas/PromptOpened'
          reach_declared: '#/components/schemas/ReachDeclared'
          reach_lapsed: '#/components/schemas/ReachLapsed'
          round_dealt: '#/components/schemas/RoundDealt'
          round_ended: '#/components/schemas/LoggedRoundEnded'
          seat_changed: '#/components/schemas/SeatChanged'
          seat_ready: '#/components/schemas/SeatReady'
          timed_out: '#/components/schemas/TimedOut'
          turn_passed: '#/components/schemas/TurnPassed'
          window_answered: '#/components/schemas/WindowAnswered'
          window_closed: '#/components/schemas/WindowClosed'
      anyOf:
      - $ref: '#/components/schemas/CardPlayed'
      - $ref: '#/components/schemas/CardsDrawn'
      - $ref: '#/components/schemas/DeadlineChanged'
      - $ref: '#/components/schemas/GameEnded'
      - $ref: '#/components/schemas/GameEnding'
      - $ref: '#/components/schemas/GameStarted'
      - $ref: '#/components/schemas/PromptOpened'
      - $ref: '#/components/schemas/ReachDeclared'
      - $ref: '#/components/schemas/ReachLapsed'
      - $ref: '#/components/schemas/RoundDealt'
      - $ref: '#/components/schemas/LoggedRoundEnded'
      - $ref: '#/components/schemas/SeatChanged'
      - $ref: '#/components/schemas/SeatReady'
      - $ref: '#/components/schemas/TimedOut'
      - $ref: '#/components/schemas/TurnPassed'
      - $ref: '#/components/schemas/WindowAnswered'
      - $ref: '#/components/schemas/WindowClosed'
      - $ref: '#/components/schemas/YetUnknownLoggedEvent'
    LoggedResult:
      title: LoggedResult
      description: How a round ended. `points` and `hands` are by seat; `card` is
        the table card.
      type: object
      properties:
        round:
          type: integer
        kind:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: kind
            type: string
            enum:
            - burst
            - claim
            - counter
            - exhausted
            - out
            - self_draw
            - tenho
          - type: string
            not:
              enum:
              - burst
              - claim
              - counter
              - exhausted
              - out
              - self_draw
              - tenho
            x-unknown: true
        points:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        card:
          type: string
        hands:
          type: array
          items:
            type: array
            items:
              type: string
        seed:
          type: string
      required:
      - round
      - kind
      - points
      - winners
      - card
      - hands
      - seed
    LoggedRoundEnded:
      title: LoggedRoundEnded
      type: object
      properties:
        type:
          enum:
          - round_ended
        result:
          $ref: '#/components/schemas/LoggedResult'
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - result
      - seq
      - at
    LoginInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        username:
          type: string
          description: The username, the verified e-mail address, or the id.
        password:
          type: string
          maxLength: 256
          minLength: 1
      required:
      - password
      - username
      additionalProperties: false
    MakeMove:
      title: MakeMove
      type: object
      properties:
        type:
          enum:
          - move
        seat:
          type: integer
        move:
          $ref: '#/components/schemas/Move'
      required:
      - type
      - seat
      - move
    MalformedProblem:
      title: MalformedProblem
      description: 400. The request could not be read.
      type: object
      properties:
        code:
          enum:
          - malformed
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    Member:
      title: Member
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        role:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: role
            type: string
            enum:
            - member
            - organiser
          - type: string
            not:
              enum:
              - member
              - organiser
            x-unknown: true
        joined_at:
          format: date-time
          type: string
      required:
      - player
      - role
      - joined_at
    MemberInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        role:
          enum:
          - organiser
          - member
          type: string
          x-spec-enum-id: 168c0d3b6c8c4ce0
      required:
      - role
      additionalProperties: false
    MemberPage:
      title: MemberPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    MethodNotAllowedProblem:
      title: MethodNotAllowedProblem
      description: 405. This path does not take that method.
      type: object
      properties:
        code:
          enum:
          - method_not_allowed
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    Move:
      title: Move
      type: object
      properties:
        type:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: type
            type: string
            enum:
            - claim
            - counter
            - decline
            - draw
            - pass
            - play
            - reach
            - ready
          - type: string
            not:
              enum:
              - claim
              - counter
              - decline
              - draw
              - pass
              - play
              - reach
              - ready
            x-unknown: true
        card:
          anyOf:
          - type: string
          - type: 'null'
        suit:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: suit_type_0
              type: string
              enum:
              - C
              - D
              - H
              - S
            - type: string
              not:
                enum:
                - C
                - D
                - H
                - S
              x-unknown: true
          - type: 'null'
      required:
      - type
      - card
      - suit
    MoveInput:
      description: 'More may be added: ignore, or treat as generic, any that you do
        not know.'
      x-extensible: true
      x-discriminator:
        propertyName: type
        mapping:
          play: '#/components/schemas/PlayMove'
          draw: '#/components/schemas/DrawMove'
          pass: '#/components/schemas/PassMove'
          reach: '#/components/schemas/ReachMove'
          claim: '#/components/schemas/ClaimMove'
          counter: '#/components/schemas/CounterMove'
          decline: '#/components/schemas/DeclineMove'
          ready: '#/components/schemas/ReadyMove'
      anyOf:
      - $ref: '#/components/schemas/PlayMove'
      - $ref: '#/components/schemas/DrawMove'
      - $ref: '#/components/schemas/PassMove'
      - $ref: '#/components/schemas/ReachMove'
      - $ref: '#/components/schemas/ClaimMove'
      - $ref: '#/components/schemas/CounterMove'
      - $ref: '#/components/schemas/DeclineMove'
      - $ref: '#/components/schemas/ReadyMove'
      - $ref: '#/components/schemas/YetUnknownMoveInput'
    MustAnswerPenaltyProblem:
      title: MustAnswerPenaltyProblem
      description: 409. You owe cards, and that card does not pass the debt on.
      type: object
      properties:
        code:
          enum:
          - must_answer_penalty
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    MustPlayProblem:
      title: MustPlayProblem
      description: 409. You have a card to play, so you may not draw.
      type: object
      properties:
        code:
          enum:
          - must_play
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    NewApp:
      title: NewApp
      description: An app and its `client_secret`, which is shown only this once.
        A public app has none.
      type: object
      properties:
        client_id:
          type: string
          format: uuid
        name:
          type: string
        redirect_uris:
          type: array
          items:
            type: string
        confidential:
          type: boolean
        created_at:
          format: date-time
          type: string
        webhook:
          anyOf:
          - $ref: '#/components/schemas/WebhookView'
          - type: 'null'
        client_secret:
          anyOf:
          - x-secret: true
            type: string
          - type: 'null'
      required:
      - client_id
      - name
      - redirect_uris
      - confidential
      - created_at
      - webhook
      - client_secret
    NewSignInAttempt:
      title: NewSignInAttempt
      description: |-
        Keep `attempt` secret. A native app gives `nonce` to the provider's SDK. The web app goes to
        `url`, and checks that the redirect brings `state` back.
      type: object
      properties:
        attempt:
          x-secret: true
          type: string
        nonce:
          type: string
        url:
          type: string
        state:
          type: string
        expires_at:
          format: date-time
          type: string
      required:
      - attempt
      - nonce
      - url
      - state
      - expires_at
    NewToken:
      title: NewToken
      description: A new token. Its secret, `token`, is shown only this once.
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          anyOf:
          - type: string
          - type: 'null'
        scopes:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: scopes_item
              type: string
              enum:
              - account
              - notify
              - play
              - read
            - type: string
              not:
                enum:
                - account
                - notify
                - play
                - read
              x-unknown: true
        created_at:
          format: date-time
          type: string
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        current:
          type: boolean
        token:
          x-secret: true
          type: string
      required:
      - id
      - name
      - scopes
      - created_at
      - expires_at
      - current
      - token
    NewWebhook:
      title: NewWebhook
      description: A new webhook. `secret` is the key for checking signatures, and
        is shown only this once.
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        types:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: types_item
              type: string
              enum:
              - deadline_near
              - game_ended
              - game_started
              - invitation_declined
              - invited
              - marked_away
              - others_resigned
              - removed_from_game
              - round_ended
              - your_move
            - type: string
              not:
                enum:
                - deadline_near
                - game_ended
                - game_started
                - invitation_declined
                - invited
                - marked_away
                - others_resigned
                - removed_from_game
                - round_ended
                - your_move
              x-unknown: true
        active:
          type: boolean
        created_at:
          format: date-time
          type: string
        last_attempt:
          anyOf:
          - $ref: '#/components/schemas/LastAttempt'
          - type: 'null'
        secret:
          x-secret: true
          type: string
      required:
      - id
      - url
      - types
      - active
      - created_at
      - last_attempt
      - secret
    NoReachProblem:
      title: NoReachProblem
      description: 409. You had not declared reach in time for this card.
      type: object
      properties:
        code:
          enum:
          - no_reach
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    NotAMemberProblem:
      title: NotAMemberProblem
      description: 403. That player is not a member of the club.
      type: object
      properties:
        code:
          enum:
          - not_a_member
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    NotAdmittedProblem:
      title: NotAdmittedProblem
      description: 403. You cannot join this table.
      type: object
      properties:
        code:
          enum:
          - not_admitted
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    NotCreatorProblem:
      title: NotCreatorProblem
      description: 403. Only the table’s host may do that.
      type: object
      properties:
        code:
          enum:
          - not_creator
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    NotFoundProblem:
      title: NotFoundProblem
      description: 404. There is no such club.
      type: object
      properties:
        code:
          enum:
          - not_found
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    NotOnVacationProblem:
      title: NotOnVacationProblem
      description: 409. You are not on vacation.
      type: object
      properties:
        code:
          enum:
          - not_on_vacation
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    NotOrganiserProblem:
      title: NotOrganiserProblem
      description: 403. Only the club’s organisers may do that.
      type: object
      properties:
        code:
          enum:
          - not_organiser
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    NotSeatedProblem:
      title: NotSeatedProblem
      description: 403. You have no seat in this game.
      type: object
      properties:
        code:
          enum:
          - not_seated
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    NotYourTurnProblem:
      title: NotYourTurnProblem
      description: 409. The game is not waiting on you.
      type: object
      properties:
        code:
          enum:
          - not_your_turn
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    NotificationPage:
      title: NotificationPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/NotificationView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    NotificationView:
      title: NotificationView
      description: |-
        A notification. `id` rises by one for each of an account's notifications. It is null for a
        live game's `your_move`, which is not stored and which only the stream carries.

        `title` and `text` are ready to show. `seat` is the recipient's, and `action` is what `actor`
        did. `by` invited, declined or removed the recipient, and need not have a seat. A field that
        does not apply is null.
      type: object
      properties:
        id:
          anyOf:
          - type: integer
          - type: 'null'
        at:
          format: date-time
          type: string
        type:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: type
            type: string
            enum:
            - deadline_near
            - game_ended
            - game_started
            - invitation_declined
            - invited
            - marked_away
            - others_resigned
            - removed_from_game
            - round_ended
            - your_move
          - type: string
            not:
              enum:
              - deadline_near
              - game_ended
              - game_started
              - invitation_declined
              - invited
              - marked_away
              - others_resigned
              - removed_from_game
              - round_ended
              - your_move
            x-unknown: true
        game:
          type: string
          format: uuid
        recipient:
          $ref: '#/components/schemas/NotifiedPlayer'
        title:
          type: string
        text:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/NotifiedSeat'
        actor:
          anyOf:
          - $ref: '#/components/schemas/NotifiedActor'
          - type: 'null'
        by:
          anyOf:
          - $ref: '#/components/schemas/NotifiedPlayer'
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        ruleset:
          anyOf:
          - type: string
          - type: 'null'
        pace:
          anyOf:
          - type: string
          - type: 'null'
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        action:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: action_type_0
              type: string
              enum:
              - draw
              - invite
              - play
            - type: string
              not:
                enum:
                - draw
                - invite
                - play
              x-unknown: true
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        top:
          anyOf:
          - type: string
          - type: 'null'
        suit:
          anyOf:
          - type: string
          - type: 'null'
        penalty:
          anyOf:
          - type: integer
          - type: 'null'
        reach:
          type: array
          items:
            type: integer
        prompt:
          anyOf:
          - $ref: '#/components/schemas/NotifiedPrompt'
          - type: 'null'
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/NotifiedResult'
          - type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/NotifiedOutcome'
          - type: 'null'
      required:
      - id
      - at
      - type
      - game
      - recipient
      - title
      - text
      - seats
      - actor
      - by
      - name
      - ruleset
      - pace
      - seat
      - action
      - round
      - top
      - suit
      - penalty
      - reach
      - prompt
      - deadline
      - result
      - outcome
    NotificationViewMessage:
      description: A server-sent event, with its `data` parsed as JSON.
      type: object
      properties:
        event:
          type: string
        id:
          type: string
        data:
          $ref: '#/components/schemas/NotificationView'
      required:
      - event
      - data
    NotifiedActor:
      title: NotifiedActor
      description: Who invited, or made the latest move. `player` is null for one
        of the server's bots.
      type: object
      properties:
        seat:
          type: integer
        player:
          anyOf:
          - $ref: '#/components/schemas/NotifiedPlayer'
          - type: 'null'
      required:
      - seat
      - player
    NotifiedOutcome:
      title: NotifiedOutcome
      description: How the game ended. `winners` are seats, and `places` is by seat.
      type: object
      properties:
        reason:
          type: string
        places:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
      required:
      - reason
      - places
      - winners
    NotifiedPlayer:
      title: NotifiedPlayer
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
      required:
      - id
      - username
    NotifiedPrompt:
      title: NotifiedPrompt
      description: The prompt that waits on the recipient.
      type: object
      properties:
        id:
          type: integer
        kind:
          type: string
      required:
      - id
      - kind
    NotifiedResult:
      title: NotifiedResult
      description: How a round ended. `winners` are seats, and `points` is by seat.
      type: object
      properties:
        round:
          type: integer
        kind:
          type: string
        winners:
          type: array
          items:
            type: integer
        points:
          type: array
          items:
            type: integer
      required:
      - round
      - kind
      - winners
      - points
    NotifiedSeat:
      title: NotifiedSeat
      description: A taken seat. `player` is null for one of the server's bots.
      type: object
      properties:
        seat:
          type: integer
        player:
          anyOf:
          - $ref: '#/components/schemas/NotifiedPlayer'
          - type: 'null'
        score:
          type: integer
      required:
      - seat
      - player
      - score
    OnVacationProblem:
      title: OnVacationProblem
      description: 409. You are on vacation.
      type: object
      properties:
        code:
          enum:
          - on_vacation
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    Option:
      title: Option
      description: A house rule. If `multiple`, it takes a list of its `values`.
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        values:
          type: array
          items:
            anyOf:
            - type: boolean
            - type: integer
            - type: string
            - type: 'null'
            - type: number
              x-unknown: true
            - type: array
              items: {}
              x-unknown: true
            - type: object
              x-unknown: true
        multiple:
          type: boolean
      required:
      - name
      - description
      - values
      - multiple
    OrderMove:
      title: OrderMove
      description: A move that an order made. `seq` is the move's first event.
      type: object
      properties:
        seq:
          type: integer
        order:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: order
            type: string
            enum:
            - forced
            - next_turn
          - type: string
            not:
              enum:
              - forced
              - next_turn
            x-unknown: true
      required:
      - seq
      - order
    Orders:
      title: Orders
      description: A seat's standing orders. Only that seat sees them.
      type: object
      properties:
        reach:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: reach
            type: string
            enum:
            - auto
            - manual
          - type: string
            not:
              enum:
              - auto
              - manual
            x-unknown: true
        claims:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: claims
            type: string
            enum:
            - ask
            - auto
          - type: string
            not:
              enum:
              - ask
              - auto
            x-unknown: true
        min_points:
          type: integer
        forced:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: forced
            type: string
            enum:
            - ask
            - auto
          - type: string
            not:
              enum:
              - ask
              - auto
            x-unknown: true
        next_turn:
          anyOf:
          - $ref: '#/components/schemas/TurnPlan'
          - type: 'null'
      required:
      - reach
      - claims
      - min_points
      - forced
      - next_turn
    OrdersInput:
      type: object
      description: Standing orders. An order that is left out is not changed.
      properties:
        reach:
          enum:
          - auto
          - manual
          type: string
          x-spec-enum-id: 288d4d0c412b6c91
        claims:
          enum:
          - ask
          - auto
          type: string
          x-spec-enum-id: 382135eb8f541be1
        min_points:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: 'The least that a call must be worth for `claims: auto` to
            make it.'
        forced:
          enum:
          - ask
          - auto
          type: string
          x-spec-enum-id: 382135eb8f541be1
          description: '`auto` makes a move at once if it is the only legal one, reach
            aside.'
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
      additionalProperties: false
    OthersPlayingProblem:
      title: OthersPlayingProblem
      description: 409. You can end the game only once the other players have resigned.
      type: object
      properties:
        code:
          enum:
          - others_playing
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    Outcome:
      title: Outcome
      description: |-
        How a game ended. `places` is by seat.

        An abandoned game has no winners, and no places if it never began.
      type: object
      properties:
        reason:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: reason
            type: string
            enum:
            - abandoned
            - completed
          - type: string
            not:
              enum:
              - abandoned
              - completed
            x-unknown: true
        places:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
      required:
      - reason
      - places
      - winners
    OwnAccount:
      title: OwnAccount
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
        scores:
          $ref: '#/components/schemas/Scores'
        email:
          anyOf:
          - type: string
          - type: 'null'
        email_verified:
          type: boolean
        email_notifications:
          type: boolean
        email_types:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: email_types_item
              type: string
              enum:
              - deadline_near
              - game_ended
              - game_started
              - invitation_declined
              - invited
              - marked_away
              - others_resigned
              - removed_from_game
              - round_ended
              - your_move
            - type: string
              not:
                enum:
                - deadline_near
                - game_ended
                - game_started
                - invitation_declined
                - invited
                - marked_away
                - others_resigned
                - removed_from_game
                - round_ended
                - your_move
              x-unknown: true
        language:
          type: string
        invitations_from:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: invitations_from
            type: string
            enum:
            - anyone
            - known
          - type: string
            not:
              enum:
              - anyone
              - known
            x-unknown: true
        has_password:
          type: boolean
      required:
      - id
      - username
      - guest
      - bot
      - scores
      - email
      - email_verified
      - email_notifications
      - email_types
      - language
      - invitations_from
      - has_password
    OwnData:
      title: OwnData
      description: All of an account's data except its password and secrets, such
        as a device's endpoint.
      type: object
      properties:
        account:
          $ref: '#/components/schemas/OwnAccount'
        created_at:
          format: date-time
          type: string
        default_orders:
          $ref: '#/components/schemas/DefaultOrders'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatTaken'
        history:
          type: array
          items:
            $ref: '#/components/schemas/PastGame'
        ledger:
          type: array
          items:
            $ref: '#/components/schemas/LedgerRow'
        notifications:
          type: array
          items:
            $ref: '#/components/schemas/NotificationView'
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/InvitationReceived'
        clubs:
          type: array
          items:
            $ref: '#/components/schemas/ClubView'
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/BlockView'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/ReportView'
        vacations:
          type: array
          items:
            $ref: '#/components/schemas/VacationTaken'
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/TokenView'
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/WebhookView'
        devices:
          type: array
          items:
            $ref: '#/components/schemas/DeviceView'
        apps:
          type: array
          items:
            $ref: '#/components/schemas/AppView'
        connected_apps:
          type: array
          items:
            $ref: '#/components/schemas/ConnectedApp'
        identities:
          type: array
          items:
            $ref: '#/components/schemas/IdentityView'
        reviews:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedGame'
      required:
      - account
      - created_at
      - default_orders
      - seats
      - history
      - ledger
      - notifications
      - invitations
      - clubs
      - blocks
      - reports
      - vacations
      - tokens
      - webhooks
      - devices
      - apps
      - connected_apps
      - identities
      - reviews
    PassMove:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        type:
          enum:
          - pass
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: A prompt's id. The move is refused if that prompt is over.
        reach:
          type: boolean
          description: Also declare reach, if the hand then allows it.
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          type:
          - integer
          - 'null'
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be posted as it is.
      required:
      - type
      additionalProperties: false
    PastGame:
      title: PastGame
      description: |-
        A game that the player finished. Other viewers get a null `game` unless the game was public.
        `rating` is the player's rating after the game, or null if the game did not rate them.
      type: object
      properties:
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        at:
          format: date-time
          type: string
        ruleset:
          type: string
        ranked:
          type: boolean
        players:
          type: integer
        place:
          type: integer
        won:
          type: boolean
        points:
          type: integer
        rating:
          anyOf:
          - type: number
          - type: 'null'
      required:
      - game
      - at
      - ruleset
      - ranked
      - players
      - place
      - won
      - points
      - rating
    PastRound:
      title: PastRound
      description: |-
        A round that the player was scored in. `total` is their points in that ruleset after it, and
        never changes. Other viewers get a null `game` unless the game was public and is over.
      type: object
      properties:
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        round:
          type: integer
        at:
          format: date-time
          type: string
        ruleset:
          type: string
        ranked:
          type: boolean
        points:
          type: integer
        total:
          type: integer
      required:
      - game
      - round
      - at
      - ruleset
      - ranked
      - points
      - total
    PastRoundPage:
      title: PastRoundPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PastRound'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Payment:
      title: Payment
      description: 'What one seat pays another: `value` × `cards` × `multiplier` ÷
        `shares`, rounded up.'
      type: object
      properties:
        from:
          type: integer
        to:
          type: integer
        points:
          type: integer
        value:
          type: integer
        cards:
          type: integer
        multiplier:
          type: integer
        shares:
          type: integer
      required:
      - from
      - to
      - points
      - value
      - cards
      - multiplier
      - shares
    PlannedMoveInput:
      type: object
      description: A move that a plan may make.
      properties:
        type:
          enum:
          - play
          - draw
          type: string
          x-spec-enum-id: a1047b038309a7e0
        card:
          type:
          - string
          - 'null'
          description: A card, such as `AS`, `10H` or `X1`. `joker` means either Joker.
        suit:
          enum:
          - S
          - H
          - D
          - C
          - null
          type:
          - string
          - 'null'
          x-spec-enum-id: 0e018d259a9c402b
          description: The suit that an 8 names.
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be used.
      required:
      - type
      additionalProperties: false
    PlayMove:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        type:
          enum:
          - play
        card:
          type: string
          description: A card, such as `AS`, `10H` or `X1`. `joker` means either Joker.
        suit:
          x-spec-enum-id: 0e018d259a9c402b
          description: The suit that an 8 names.
          x-extensible: true
          anyOf:
          - type: string
            oneOf:
            - title: suit_type_1
              type: string
              enum:
              - S
              - H
              - D
              - C
            - type: string
              not:
                enum:
                - S
                - H
                - D
                - C
              x-unknown: true
          - type: 'null'
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: A prompt's id. The move is refused if that prompt is over.
        reach:
          type: boolean
          description: Also declare reach, if the hand then allows it.
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          type:
          - integer
          - 'null'
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be posted as it is.
      required:
      - type
      - card
      additionalProperties: false
    Player:
      title: Player
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
        bot:
          type: boolean
      required:
      - id
      - username
      - bot
    PlayerPage:
      title: PlayerPage
      type: object
      properties:
        player:
          $ref: '#/components/schemas/PublicAccount'
        records:
          $ref: '#/components/schemas/Records'
      required:
      - player
      - records
    Powers:
      title: Powers
      description: |-
        `fill_seats` is to add or remove a bot, hold a seat, and withdraw anyone's invitation.
        `host` is to remove a player, and cancel the table.
      type: object
      properties:
        invite:
          type: boolean
        fill_seats:
          type: boolean
        host:
          type: boolean
      required:
      - invite
      - fill_seats
      - host
    Preset:
      title: Preset
      type: object
      properties:
        name:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: name
            type: string
            enum:
            - den
            - dobon
          - type: string
            not:
              enum:
              - den
              - dobon
            x-unknown: true
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - name
      - rules
    Problem:
      description: 'More may be added: ignore, or treat as generic, any that you do
        not know.'
      x-extensible: true
      x-discriminator:
        propertyName: code
        mapping:
          game_not_playing: '#/components/schemas/GameNotPlayingProblem'
          resigned: '#/components/schemas/ResignedProblem'
          too_many_games: '#/components/schemas/TooManyGamesProblem'
          on_vacation: '#/components/schemas/OnVacationProblem'
          malformed: '#/components/schemas/MalformedProblem'
          invalid: '#/components/schemas/InvalidProblem'
          unauthenticated: '#/components/schemas/UnauthenticatedProblem'
          suspended: '#/components/schemas/SuspendedProblem'
          username_taken: '#/components/schemas/UsernameTakenProblem'
          too_large: '#/components/schemas/TooLargeProblem'
          idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
          throttled: '#/components/schemas/ThrottledProblem'
          server_error: '#/components/schemas/ServerErrorProblem'
          unavailable: '#/components/schemas/UnavailableProblem'
          bad_authorization_request: '#/components/schemas/BadAuthorizationRequestProblem'
          scope_missing: '#/components/schemas/ScopeMissingProblem'
          not_found: '#/components/schemas/NotFoundProblem'
          too_many_clubs: '#/components/schemas/TooManyClubsProblem'
          not_organiser: '#/components/schemas/NotOrganiserProblem'
          not_admitted: '#/components/schemas/NotAdmittedProblem'
          club_full: '#/components/schemas/ClubFullProblem'
          last_organiser: '#/components/schemas/LastOrganiserProblem'
          cannot_invite: '#/components/schemas/CannotInviteProblem'
          not_a_member: '#/components/schemas/NotAMemberProblem'
          blocked_player: '#/components/schemas/BlockedPlayerProblem'
          not_seated: '#/components/schemas/NotSeatedProblem'
          not_creator: '#/components/schemas/NotCreatorProblem'
          game_full: '#/components/schemas/GameFullProblem'
          game_started: '#/components/schemas/GameStartedProblem'
          others_playing: '#/components/schemas/OthersPlayingProblem'
          game_not_over: '#/components/schemas/GameNotOverProblem'
          hint_not_allowed: '#/components/schemas/HintNotAllowedProblem'
          not_your_turn: '#/components/schemas/NotYourTurnProblem'
          already_seated: '#/components/schemas/AlreadySeatedProblem'
          invitation_declined: '#/components/schemas/InvitationDeclinedProblem'
          stale_prompt: '#/components/schemas/StalePromptProblem'
          wrong_phase: '#/components/schemas/WrongPhaseProblem'
          card_not_held: '#/components/schemas/CardNotHeldProblem'
          last_card: '#/components/schemas/LastCardProblem'
          must_answer_penalty: '#/components/schemas/MustAnswerPenaltyProblem'
          card_does_not_match: '#/components/schemas/CardDoesNotMatchProblem'
          suit_required: '#/components/schemas/SuitRequiredProblem'
          must_play: '#/components/schemas/MustPlayProblem'
          cannot_reach: '#/components/schemas/CannotReachProblem'
          hand_does_not_make: '#/components/schemas/HandDoesNotMakeProblem'
          barred_rank: '#/components/schemas/BarredRankProblem'
          no_reach: '#/components/schemas/NoReachProblem'
          review_failed: '#/components/schemas/ReviewFailedProblem'
          bad_credentials: '#/components/schemas/BadCredentialsProblem'
          too_many_apps: '#/components/schemas/TooManyAppsProblem'
          too_many_connected_apps: '#/components/schemas/TooManyConnectedAppsProblem'
          too_many_blocks: '#/components/schemas/TooManyBlocksProblem'
          too_many_devices: '#/components/schemas/TooManyDevicesProblem'
          sign_in_failed: '#/components/schemas/SignInFailedProblem'
          identity_in_use: '#/components/schemas/IdentityInUseProblem'
          provider_linked: '#/components/schemas/ProviderLinkedProblem'
          provider_unavailable: '#/components/schemas/ProviderUnavailableProblem'
          last_login_method: '#/components/schemas/LastLoginMethodProblem'
          too_many_tokens: '#/components/schemas/TooManyTokensProblem'
          vacation_overdrawn: '#/components/schemas/VacationOverdrawnProblem'
          not_on_vacation: '#/components/schemas/NotOnVacationProblem'
          too_many_webhooks: '#/components/schemas/TooManyWebhooksProblem'
          already_queued: '#/components/schemas/AlreadyQueuedProblem'
          method_not_allowed: '#/components/schemas/MethodNotAllowedProblem'
      anyOf:
      - $ref: '#/components/schemas/GameNotPlayingProblem'
      - $ref: '#/components/schemas/ResignedProblem'
      - $ref: '#/components/schemas/TooManyGamesProblem'
      - $ref: '#/components/schemas/OnVacationProblem'
      - $ref: '#/components/schemas/MalformedProblem'
      - $ref: '#/components/schemas/InvalidProblem'
      - $ref: '#/components/schemas/UnauthenticatedProblem'
      - $ref: '#/components/schemas/SuspendedProblem'
      - $ref: '#/components/schemas/UsernameTakenProblem'
      - $ref: '#/components/schemas/TooLargeProblem'
      - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
      - $ref: '#/components/schemas/ThrottledProblem'
      - $ref: '#/components/schemas/ServerErrorProblem'
      - $ref: '#/components/schemas/UnavailableProblem'
      - $ref: '#/components/schemas/BadAuthorizationRequestProblem'
      - $ref: '#/components/schemas/ScopeMissingProblem'
      - $ref: '#/components/schemas/NotFoundProblem'
      - $ref: '#/components/schemas/TooManyClubsProblem'
      - $ref: '#/components/schemas/NotOrganiserProblem'
      - $ref: '#/components/schemas/NotAdmittedProblem'
      - $ref: '#/components/schemas/ClubFullProblem'
      - $ref: '#/components/schemas/LastOrganiserProblem'
      - $ref: '#/components/schemas/CannotInviteProblem'
      - $ref: '#/components/schemas/NotAMemberProblem'
      - $ref: '#/components/schemas/BlockedPlayerProblem'
      - $ref: '#/components/schemas/NotSeatedProblem'
      - $ref: '#/components/schemas/NotCreatorProblem'
      - $ref: '#/components/schemas/GameFullProblem'
      - $ref: '#/components/schemas/GameStartedProblem'
      - $ref: '#/components/schemas/OthersPlayingProblem'
      - $ref: '#/components/schemas/GameNotOverProblem'
      - $ref: '#/components/schemas/HintNotAllowedProblem'
      - $ref: '#/components/schemas/NotYourTurnProblem'
      - $ref: '#/components/schemas/AlreadySeatedProblem'
      - $ref: '#/components/schemas/InvitationDeclinedProblem'
      - $ref: '#/components/schemas/StalePromptProblem'
      - $ref: '#/components/schemas/WrongPhaseProblem'
      - $ref: '#/components/schemas/CardNotHeldProblem'
      - $ref: '#/components/schemas/LastCardProblem'
      - $ref: '#/components/schemas/MustAnswerPenaltyProblem'
      - $ref: '#/components/schemas/CardDoesNotMatchProblem'
      - $ref: '#/components/schemas/SuitRequiredProblem'
      - $ref: '#/components/schemas/MustPlayProblem'
      - $ref: '#/components/schemas/CannotReachProblem'
      - $ref: '#/components/schemas/HandDoesNotMakeProblem'
      - $ref: '#/components/schemas/BarredRankProblem'
      - $ref: '#/components/schemas/NoReachProblem'
      - $ref: '#/components/schemas/ReviewFailedProblem'
      - $ref: '#/components/schemas/BadCredentialsProblem'
      - $ref: '#/components/schemas/TooManyAppsProblem'
      - $ref: '#/components/schemas/TooManyConnectedAppsProblem'
      - $ref: '#/components/schemas/TooManyBlocksProblem'
      - $ref: '#/components/schemas/TooManyDevicesProblem'
      - $ref: '#/components/schemas/SignInFailedProblem'
      - $ref: '#/components/schemas/IdentityInUseProblem'
      - $ref: '#/components/schemas/ProviderLinkedProblem'
      - $ref: '#/components/schemas/ProviderUnavailableProblem'
      - $ref: '#/components/schemas/LastLoginMethodProblem'
      - $ref: '#/components/schemas/TooManyTokensProblem'
      - $ref: '#/components/schemas/VacationOverdrawnProblem'
      - $ref: '#/components/schemas/NotOnVacationProblem'
      - $ref: '#/components/schemas/TooManyWebhooksProblem'
      - $ref: '#/components/schemas/AlreadyQueuedProblem'
      - $ref: '#/components/schemas/MethodNotAllowedProblem'
      - $ref: '#/components/schemas/YetUnknownProblem'
    Prompt:
      title: Prompt
      description: |-
        The decision that the game is waiting for. `deadline` is null while the clock is stopped.

        In a counter window, `callers` is the seats whose calls stand. Otherwise it is empty.
      type: object
      properties:
        id:
          type: integer
        kind:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: kind
            type: string
            enum:
            - break
            - claim
            - counter
            - drawn
            - turn
          - type: string
            not:
              enum:
              - break
              - claim
              - counter
              - drawn
              - turn
            x-unknown: true
        waiting_on:
          type: array
          items:
            type: integer
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        callers:
          type: array
          items:
            type: integer
      required:
      - id
      - kind
      - waiting_on
      - deadline
      - callers
    PromptOpened:
      title: PromptOpened
      type: object
      properties:
        type:
          enum:
          - prompt_opened
        prompt:
          type: integer
        kind:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: kind
            type: string
            enum:
            - break
            - claim
            - counter
            - drawn
            - turn
          - type: string
            not:
              enum:
              - break
              - claim
              - counter
              - drawn
              - turn
            x-unknown: true
        waiting_on:
          type: array
          items:
            type: integer
        deadline:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - prompt
      - kind
      - waiting_on
      - deadline
      - seq
      - at
    Prospect:
      title: Prospect
      description: The `chance` that the round ends in one way, and its mean number
        of `points` when it does.
      type: object
      properties:
        chance:
          type: number
        points:
          type: number
      required:
      - chance
      - points
    ProviderLinkedProblem:
      title: ProviderLinkedProblem
      description: 409. You sign in as another user of that provider. Unlink that
        first.
      type: object
      properties:
        code:
          enum:
          - provider_linked
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    ProviderUnavailableProblem:
      title: ProviderUnavailableProblem
      description: 502. The sign-in provider is not answering. Try again shortly.
      type: object
      properties:
        code:
          enum:
          - provider_unavailable
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    PublicAccount:
      title: PublicAccount
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
        scores:
          $ref: '#/components/schemas/Scores'
      required:
      - id
      - username
      - guest
      - bot
      - scores
    PublicApp:
      title: PublicApp
      description: |-
        An app as a player sees it. Anyone can choose any `name`, so show its `owner` too. That is
        null for the server's own app, `dobon-bot`.
      type: object
      properties:
        client_id:
          type: string
        name:
          type: string
        owner:
          anyOf:
          - $ref: '#/components/schemas/AppOwner'
          - type: 'null'
      required:
      - client_id
      - name
      - owner
    QueueInput:
      type: object
      description: The base of the requests that take a seat, and so have no hand
        to plan a turn for.
      properties:
        ruleset:
          enum:
          - dobon
          - den
          type: string
          x-spec-enum-id: 64590968ccdb1c4a
          default: dobon
        pace:
          enum:
          - live
          - correspondence
          type: string
          x-spec-enum-id: 04b9fe58b78c7931
          default: live
        players:
          type: integer
          maximum: 8
          minimum: 2
          default: 4
        ranked:
          type:
          - boolean
          - 'null'
          description: By default, ranked whenever that is allowed.
        orders:
          $ref: '#/components/schemas/OrdersInput'
        bots_after_seconds:
          type:
          - integer
          - 'null'
          maximum: 1209600
          minimum: 0
          description: After this wait, bots may fill the empty seats. Such a game
            is not ranked.
        lapses_after_seconds:
          type:
          - integer
          - 'null'
          minimum: 5
          description: How long the request lasts after the last poll. At most, and
            by default, 30 seconds for a live game and 14 days for a correspondence
            game.
        break_ends:
          enum:
          - deadline
          - ready
          type: string
          x-spec-enum-id: 233a793f745528f4
          default: deadline
          description: The game has `ready` breaks only if everyone who is matched
            asks for them.
      additionalProperties: false
    QueueRequest:
      title: QueueRequest
      description: What the caller is waiting for. Only accounts of the same `pool`
        meet.
      type: object
      properties:
        ruleset:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: ruleset
            type: string
            enum:
            - den
            - dobon
          - type: string
            not:
              enum:
              - den
              - dobon
            x-unknown: true
        pace:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: pace
            type: string
            enum:
            - correspondence
            - live
          - type: string
            not:
              enum:
              - correspondence
              - live
            x-unknown: true
        players:
          type: integer
        ranked:
          type: boolean
        bots_after_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        pool:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: pool
            type: string
            enum:
            - bots
            - guests
            - people
          - type: string
            not:
              enum:
              - bots
              - guests
              - people
            x-unknown: true
        waited_seconds:
          type: integer
        expires_at:
          format: date-time
          type: string
      required:
      - ruleset
      - pace
      - players
      - ranked
      - bots_after_seconds
      - pool
      - waited_seconds
      - expires_at
    QueueStatus:
      title: QueueStatus
      description: |-
        The caller's state in the matchmaking queue. `request` is set while `status` is `waiting`,
        and `game` once it is `matched`. When that game is over, `status` is `none` and `last_game`
        has its id.
      type: object
      properties:
        status:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: status
            type: string
            enum:
            - matched
            - none
            - waiting
          - type: string
            not:
              enum:
              - matched
              - none
              - waiting
            x-unknown: true
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        request:
          anyOf:
          - $ref: '#/components/schemas/QueueRequest'
          - type: 'null'
        last_game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - status
      - game
      - request
      - last_game
    ReachDeclared:
      title: ReachDeclared
      type: object
      properties:
        type:
          enum:
          - reach_declared
        seat:
          type: integer
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - seq
      - at
    ReachLapsed:
      title: ReachLapsed
      type: object
      properties:
        type:
          enum:
          - reach_lapsed
        seat:
          type: integer
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - seq
      - at
    ReachMove:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        type:
          enum:
          - reach
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: A prompt's id. The move is refused if that prompt is over.
        reach:
          type: boolean
          description: Also declare reach, if the hand then allows it.
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          type:
          - integer
          - 'null'
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be posted as it is.
      required:
      - type
      additionalProperties: false
    ReadyMove:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        type:
          enum:
          - ready
        prompt:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: A prompt's id. The move is refused if that prompt is over.
        reach:
          type: boolean
          description: Also declare reach, if the hand then allows it.
        next_turn:
          oneOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          type:
          - integer
          - 'null'
          description: Ignored. It is accepted so that an entry of `you.legal` can
            be posted as it is.
      required:
      - type
      additionalProperties: false
    Record:
      title: Record
      description: |-
        A player's statistics in one ruleset. `win_rate` is the share of games won and
        `round_win_rate` the share of rounds, each null until one has been played. `calls` and
        `times_called` both include calls that were countered.
      type: object
      properties:
        win_rate:
          anyOf:
          - type: number
          - type: 'null'
        round_win_rate:
          anyOf:
          - type: number
          - type: 'null'
        calls:
          type: integer
        counters:
          type: integer
        times_called:
          type: integer
        best_hand:
          anyOf:
          - $ref: '#/components/schemas/BestHand'
          - type: 'null'
      required:
      - win_rate
      - round_win_rate
      - calls
      - counters
      - times_called
      - best_hand
    Records:
      title: Records
      type: object
      properties:
        dobon:
          $ref: '#/components/schemas/Record'
        den:
          $ref: '#/components/schemas/Record'
      required:
      - dobon
      - den
    Rematch:
      title: Rematch
      description: '`game` is null until a rematch is asked for. `asked_by` is the
        players who sit in it.'
      type: object
      properties:
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        status:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: status_type_0
              type: string
              enum:
              - abandoned
              - finished
              - playing
              - waiting
            - type: string
              not:
                enum:
                - abandoned
                - finished
                - playing
                - waiting
              x-unknown: true
          - type: 'null'
        asked_by:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - game
      - status
      - asked_by
    ReportInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        username:
          type: string
          description: A username, an account's id, or a guest's name as the web app
            shows it.
        reason:
          enum:
          - name
          - harassment
          - cheating
          - stalling
          - other
          type: string
          x-spec-enum-id: ff8efc23d97c50e8
          x-enum-varnames:
          - NAME
          - HARASSMENT
          - CHEATING
          - STALLING
          - OTHER
        text:
          type:
          - string
          - 'null'
          maxLength: 2000
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: The game in which it happened.
      required:
      - reason
      - username
      additionalProperties: false
    ReportView:
      title: ReportView
      type: object
      properties:
        id:
          type: string
          format: uuid
        player:
          $ref: '#/components/schemas/Player'
        reason:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: reason
            type: string
            enum:
            - cheating
            - harassment
            - name
            - other
            - stalling
            x-enum-varnames:
            - CHEATING
            - HARASSMENT
            - NAME
            - OTHER
            - STALLING
          - type: string
            not:
              enum:
              - cheating
              - harassment
              - name
              - other
              - stalling
              x-enum-varnames:
              - CHEATING
              - HARASSMENT
              - NAME
              - OTHER
              - STALLING
            x-unknown: true
        text:
          type: string
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        at:
          format: date-time
          type: string
      required:
      - id
      - player
      - reason
      - text
      - game
      - at
    ResetInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        code:
          type: string
          description: The code from the e-mail.
        password:
          type: string
          maxLength: 256
          minLength: 8
      required:
      - code
      - password
      additionalProperties: false
    ResetRequestInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        email:
          type: string
          format: email
          maxLength: 254
      required:
      - email
      additionalProperties: false
    ResignedProblem:
      title: ResignedProblem
      description: 409. You have resigned from this game.
      type: object
      properties:
        code:
          enum:
          - resigned
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    RestartClock:
      title: RestartClock
      description: 'The game clock starts afresh: after an outage, or for a table
        that opens with no player.'
      type: object
      properties:
        type:
          enum:
          - restart_clock
      required:
      - type
    Result:
      title: Result
      description: |-
        How a round ended. `points` and `hands` are by seat; `card` is the table card.

        `payments` add up to `points`. The last card of a hand that burst is the one that burst it.
      type: object
      properties:
        round:
          type: integer
        kind:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: kind
            type: string
            enum:
            - burst
            - claim
            - counter
            - exhausted
            - out
            - self_draw
            - tenho
          - type: string
            not:
              enum:
              - burst
              - claim
              - counter
              - exhausted
              - out
              - self_draw
              - tenho
            x-unknown: true
        points:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        card:
          type: string
        hands:
          type: array
          items:
            type: array
            items:
              type: string
        seed:
          type: string
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
      required:
      - round
      - kind
      - points
      - winners
      - card
      - hands
      - seed
      - payments
    ResultPage:
      title: ResultPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ReviewFailedProblem:
      title: ReviewFailedProblem
      description: 500. The review could not be made. Ask for it again to retry.
      type: object
      properties:
        code:
          enum:
          - review_failed
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    ReviewProgress:
      title: ReviewProgress
      description: A review that is still being made. Ask again after `Retry-After`
        seconds.
      type: object
      properties:
        rounds_done:
          type: integer
        rounds:
          type: integer
      required:
      - rounds_done
      - rounds
    ReviewSummary:
      title: ReviewSummary
      description: |-
        A seat's luck and skill in one game.

        `decisions` and `mistakes` count its own, and `loss` is what those mistakes gave up.
        `absent_loss` is what was given up in its absence. `luck` is `points` with both added back: the
        part that came from the cards and from the other seats' mistakes.
      type: object
      properties:
        rounds:
          type: integer
        decisions:
          type: integer
        mistakes:
          type: integer
        points:
          type: integer
        loss:
          type: number
        absent_loss:
          type: number
        luck:
          type: number
      required:
      - rounds
      - decisions
      - mistakes
      - points
      - loss
      - absent_loss
      - luck
    ReviewedGame:
      title: ReviewedGame
      description: |-
        A game that the player has reviewed. `at` is when it ended. Other viewers get a null `game`
        unless the game was public.
      type: object
      properties:
        game:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        at:
          format: date-time
          type: string
        ruleset:
          type: string
        summary:
          $ref: '#/components/schemas/ReviewSummary'
      required:
      - game
      - at
      - ruleset
      - summary
    ReviewedGamePage:
      title: ReviewedGamePage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedGame'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ReviewedOption:
      title: ReviewedOption
      description: |-
        A move that the seat could make, and what it could expect from the round after it.

        `risk` is the chance that another seat could call the card, or counter the call. For other moves
        it is 0. `can_counter` says that the seat could counter a call on the card. `waits` are those of
        the hand that the move leaves, and are empty for a draw.
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        expected_points:
          type: number
        wins:
          $ref: '#/components/schemas/Prospect'
        pays:
          $ref: '#/components/schemas/Prospect'
        risk:
          type: number
        threat:
          anyOf:
          - $ref: '#/components/schemas/Threat'
          - type: 'null'
        can_counter:
          type: boolean
        waits:
          type: array
          items:
            type: integer
      required:
      - move
      - expected_points
      - wins
      - pays
      - risk
      - threat
      - can_counter
      - waits
    Room:
      title: Room
      description: |-
        A waiting room. Players and hosts get up to 100 `invitations`, and the `invite_code` of a
        private table. Anyone else gets only their own invitation. `stays_open` says that the table
        outlasts its last player, and `cancelled` that its host abandoned it.
      type: object
      properties:
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/RoomInvitation'
        invite_code:
          anyOf:
          - x-secret: true
            type: string
          - type: 'null'
        may:
          $ref: '#/components/schemas/Powers'
        stays_open:
          type: boolean
        cancelled:
          type: boolean
      required:
      - invitations
      - invite_code
      - may
      - stays_open
      - cancelled
    RoomInvitation:
      title: RoomInvitation
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        invited_by:
          $ref: '#/components/schemas/Player'
        status:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: status
            type: string
            enum:
            - declined
            - pending
          - type: string
            not:
              enum:
              - declined
              - pending
            x-unknown: true
        holds_seat:
          type: boolean
        at:
          format: date-time
          type: string
      required:
      - player
      - invited_by
      - status
      - holds_seat
      - at
    RoundDealt:
      title: RoundDealt
      type: object
      properties:
        type:
          enum:
          - round_dealt
        round:
          type: integer
        commitment:
          type: string
        top:
          type: string
        starter:
          type: integer
        hands:
          type: array
          items:
            type: array
            items:
              type: string
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - round
      - commitment
      - top
      - starter
      - hands
      - seq
      - at
    RoundDealtView:
      title: RoundDealtView
      description: A round was dealt. `hand` is present only for a seated viewer,
        and is that viewer's own.
      type: object
      properties:
        type:
          enum:
          - round_dealt
        round:
          type: integer
        commitment:
          type: string
        top:
          type: string
        starter:
          type: integer
        hand:
          type: array
          items:
            type: string
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - round
      - commitment
      - top
      - starter
      - seq
      - at
    RoundEnded:
      title: RoundEnded
      type: object
      properties:
        type:
          enum:
          - round_ended
        result:
          $ref: '#/components/schemas/Result'
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - result
      - seq
      - at
    RoundView:
      title: RoundView
      description: |-
        A round as everyone sees it.

        `suit` is the suit named by an 8 on the table. `penalty` is the number of cards owed.
      type: object
      properties:
        number:
          type: integer
        commitment:
          type: string
        top:
          type: string
        suit:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: suit_type_0
              type: string
              enum:
              - C
              - D
              - H
              - S
            - type: string
              not:
                enum:
                - C
                - D
                - H
                - S
              x-unknown: true
          - type: 'null'
        played_by:
          anyOf:
          - type: integer
          - type: 'null'
        discards:
          type: array
          items:
            type: string
        stock:
          type: integer
        direction:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: integer
          oneOf:
          - title: direction
            type: integer
            enum:
            - -1
            - 1
          - type: integer
            not:
              enum:
              - -1
              - 1
            x-unknown: true
        penalty:
          type: integer
      required:
      - number
      - commitment
      - top
      - suit
      - played_by
      - discards
      - stock
      - direction
      - penalty
    Rules:
      title: Rules
      description: 'The value of every option in a game: its preset, with its house
        rules applied.'
      type: object
      properties:
        hand_size:
          type: integer
        jokers:
          type: integer
        joker_value:
          type: integer
        joker_penalty:
          type: integer
        eight:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: eight
            type: string
            enum:
            - open
            - suit
            - wild_suit
          - type: string
            not:
              enum:
              - open
              - suit
              - wild_suit
            x-unknown: true
        skip_rank:
          anyOf:
          - type: integer
          - type: 'null'
        reverse_rank:
          anyOf:
          - type: integer
          - type: 'null'
        stacking:
          type: boolean
        free_draw:
          type: boolean
        play_after_draw:
          type: boolean
        reach:
          type: boolean
        barred_ranks:
          type: array
          items:
            type: integer
        pair_arithmetic:
          type: boolean
        counter:
          type: boolean
        opening_claim:
          type: boolean
        self_draw_win:
          type: boolean
        hand_limit:
          anyOf:
          - type: integer
          - type: 'null'
        empty_stock:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: empty_stock
            type: string
            enum:
            - draw
            - reshuffle
          - type: string
            not:
              enum:
              - draw
              - reshuffle
            x-unknown: true
        last_card:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: last_card
            type: string
            enum:
            - kept
            - wins
          - type: string
            not:
              enum:
              - kept
              - wins
            x-unknown: true
        several_claims:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: several_claims
            type: string
            enum:
            - all
            - nearest
          - type: string
            not:
              enum:
              - all
              - nearest
            x-unknown: true
      required:
      - hand_size
      - jokers
      - joker_value
      - joker_penalty
      - eight
      - skip_rank
      - reverse_rank
      - stacking
      - free_draw
      - play_after_draw
      - reach
      - barred_ranks
      - pair_arithmetic
      - counter
      - opening_claim
      - self_draw_win
      - hand_limit
      - empty_stock
      - last_card
      - several_claims
    Rulesets:
      title: Rulesets
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        next:
          anyOf:
          - type: string
          - type: 'null'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - results
      - next
      - options
    ScopeMissingProblem:
      title: ScopeMissingProblem
      description: 403. The token lacks a scope that this needs.
      type: object
      properties:
        code:
          enum:
          - scope_missing
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        scope:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
      - scope
    Scores:
      title: Scores
      type: object
      properties:
        dobon:
          $ref: '#/components/schemas/Figures'
        den:
          $ref: '#/components/schemas/Figures'
      required:
      - dobon
      - den
    SeasonInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        name:
          type:
          - string
          - 'null'
          maxLength: 60
      additionalProperties: false
    SeasonPage:
      title: SeasonPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    SeasonView:
      title: SeasonView
      description: A season of a club. `ended_at` is null for the current one.
      type: object
      properties:
        number:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
        started_at:
          format: date-time
          type: string
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - number
      - name
      - started_at
      - ended_at
    SeatBot:
      title: SeatBot
      type: object
      properties:
        type:
          enum:
          - seat_bot
        seat:
          type: integer
        level:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: level
            type: string
            enum:
            - easy
            - hard
            - normal
          - type: string
            not:
              enum:
              - easy
              - hard
              - normal
            x-unknown: true
      required:
      - type
      - seat
      - level
    SeatChanged:
      title: SeatChanged
      type: object
      properties:
        type:
          enum:
          - seat_changed
        seat:
          type: integer
        status:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: status
            type: string
            enum:
            - active
            - away
            - free
            - resigned
            - vacation
          - type: string
            not:
              enum:
              - active
              - away
              - free
              - resigned
              - vacation
            x-unknown: true
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - status
      - seq
      - at
    SeatRating:
      title: SeatRating
      description: What a ranked game did for one player. A rating is null if the
        player had none.
      type: object
      properties:
        seat:
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        ranked_points:
          type: integer
        rating_before:
          anyOf:
          - type: number
          - type: 'null'
        rating:
          anyOf:
          - type: number
          - type: 'null'
        provisional:
          type: boolean
        forfeited:
          type: boolean
      required:
      - seat
      - player
      - ranked_points
      - rating_before
      - rating
      - provisional
      - forfeited
    SeatRatingPage:
      title: SeatRatingPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeatRating'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    SeatReady:
      title: SeatReady
      description: In a break, a player said that they are ready for the next deal.
      type: object
      properties:
        type:
          enum:
          - seat_ready
        seat:
          type: integer
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - seq
      - at
    SeatTaken:
      title: SeatTaken
      description: A seat of the account's. Once the game is over, `/games/{id}/export`
        has every move.
      type: object
      properties:
        game:
          type: string
          format: uuid
        seat:
          type: integer
        game_status:
          type: string
        score:
          type: integer
      required:
      - game
      - seat
      - game_status
      - score
    SeatView:
      title: SeatView
      description: |-
        A seat as everyone sees it.

        `player` is null for one of the server's bots. `cards` is how many cards the seat holds.
      type: object
      properties:
        seat:
          type: integer
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        bot_level:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: bot_level_type_0
              type: string
              enum:
              - easy
              - hard
              - normal
            - type: string
              not:
                enum:
                - easy
                - hard
                - normal
              x-unknown: true
          - type: 'null'
        status:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: status
            type: string
            enum:
            - active
            - away
            - resigned
            - vacation
          - type: string
            not:
              enum:
              - active
              - away
              - resigned
              - vacation
            x-unknown: true
        score:
          type: integer
        cards:
          type: integer
        reach:
          type: boolean
      required:
      - seat
      - player
      - bot_level
      - status
      - score
      - cards
      - reach
    ServerErrorProblem:
      title: ServerErrorProblem
      description: 500. The server failed. The fault has been logged.
      type: object
      properties:
        code:
          enum:
          - server_error
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    ServerLimits:
      title: ServerLimits
      description: The sizes that a request may have. `quotas` leaves out the limits
        that are switched off.
      type: object
      properties:
        body_bytes:
          type: integer
        list_items:
          type: integer
        page_size:
          type: integer
        quotas:
          type: array
          items:
            $ref: '#/components/schemas/LimitInForce'
      required:
      - body_bytes
      - list_items
      - page_size
      - quotas
    ServerView:
      title: ServerView
      description: |-
        `features` names what the server can do, and `providers` whom players can sign in with.

        `web_push_key` is the `applicationServerKey` to subscribe with: an uncompressed P-256 point
        in unpadded base64url. `push_kinds` are the kinds of device that can be registered.
      type: object
      properties:
        version:
          type: string
        features:
          type: array
          items:
            type: string
        limits:
          $ref: '#/components/schemas/ServerLimits'
        providers:
          type: array
          items:
            $ref: '#/components/schemas/SignInProvider'
        web_push_key:
          type: string
        push_kinds:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: push_kinds_item
              type: string
              enum:
              - fcm
              - web_push
            - type: string
              not:
                enum:
                - fcm
                - web_push
              x-unknown: true
      required:
      - version
      - features
      - limits
      - providers
      - web_push_key
      - push_kinds
    Session:
      title: Session
      description: An account and a new token for it. `token` is shown only this once.
      type: object
      properties:
        account:
          $ref: '#/components/schemas/OwnAccount'
        token:
          x-secret: true
          type: string
      required:
      - account
      - token
    Setup:
      title: Setup
      type: object
      properties:
        ruleset:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: ruleset
            type: string
            enum:
            - den
            - dobon
          - type: string
            not:
              enum:
              - den
              - dobon
            x-unknown: true
        rules:
          $ref: '#/components/schemas/Rules'
        players:
          type: integer
        rounds:
          type: integer
        pace:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: pace
            type: string
            enum:
            - correspondence
            - live
          - type: string
            not:
              enum:
              - correspondence
              - live
            x-unknown: true
        turn_seconds:
          type: integer
        reaction_seconds:
          type: integer
        break_seconds:
          type: integer
        break_ends:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: break_ends
            type: string
            enum:
            - deadline
            - ready
          - type: string
            not:
              enum:
              - deadline
              - ready
            x-unknown: true
        decks:
          type: array
          items:
            type: array
            items:
              type: string
        rules_version:
          type: integer
      required:
      - ruleset
      - rules
      - players
      - rounds
      - pace
      - turn_seconds
      - reaction_seconds
      - break_seconds
      - rules_version
      - break_ends
      - decks
    SignInFailedProblem:
      title: SignInFailedProblem
      description: 400. The sign-in was not accepted.
      type: object
      properties:
        code:
          enum:
          - sign_in_failed
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    SignInInput:
      type: object
      description: The attempt, and one of the two proofs that the provider can give.
      properties:
        attempt:
          type: string
          description: From `start_sign_in`.
          maxLength: 100
        code:
          type: string
          description: From the redirect.
          maxLength: 4000
        id_token:
          type: string
          description: From the provider's SDK, given the nonce.
          maxLength: 16000
      required:
      - attempt
      additionalProperties: false
    SignInProvider:
      title: SignInProvider
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    SignUpInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        username:
          type: string
          description: Up to 30 letters of any script, digits, `_` or `-`, and the
            punctuation that stands inside names, such as `・`. It must not pass for
            another name.
        password:
          type: string
          maxLength: 256
          minLength: 8
        email:
          anyOf:
          - type: string
            oneOf:
            - type: string
              format: email
              maxLength: 254
              minLength: 1
            - type: string
              maxLength: 0
          - type: 'null'
        bot:
          type: boolean
          default: false
          description: Whether a program plays this account. Opponents can see this.
      required:
      - password
      - username
      additionalProperties: false
    SignedIn:
      title: SignedIn
      description: '`outcome` says whether the user had an account, got a new one,
        or took over the guest''s.'
      type: object
      properties:
        account:
          $ref: '#/components/schemas/OwnAccount'
        token:
          x-secret: true
          type: string
        outcome:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: outcome
            type: string
            enum:
            - created
            - logged_in
            - upgraded
          - type: string
            not:
              enum:
              - created
              - logged_in
              - upgraded
            x-unknown: true
      required:
      - account
      - token
      - outcome
    Sit:
      title: Sit
      type: object
      properties:
        type:
          enum:
          - sit
        seat:
          type: integer
        account:
          type: string
          format: uuid
        orders:
          $ref: '#/components/schemas/Orders'
      required:
      - type
      - seat
      - account
      - orders
    StalePromptProblem:
      title: StalePromptProblem
      description: 409. That prompt is over.
      type: object
      properties:
        code:
          enum:
          - stale_prompt
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    StandingOrders:
      title: StandingOrders
      type: object
      properties:
        reach:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: reach
            type: string
            enum:
            - auto
            - manual
          - type: string
            not:
              enum:
              - auto
              - manual
            x-unknown: true
        claims:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: claims
            type: string
            enum:
            - ask
            - auto
          - type: string
            not:
              enum:
              - ask
              - auto
            x-unknown: true
        min_points:
          type: integer
        forced:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: forced
            type: string
            enum:
            - ask
            - auto
          - type: string
            not:
              enum:
              - ask
              - auto
            x-unknown: true
      required:
      - reach
      - claims
      - min_points
      - forced
    StandingOrdersInput:
      type: object
      description: The orders that hold for a whole game. An order that is left out
        is not changed.
      properties:
        reach:
          enum:
          - auto
          - manual
          type: string
          x-spec-enum-id: 288d4d0c412b6c91
        claims:
          enum:
          - ask
          - auto
          type: string
          x-spec-enum-id: 382135eb8f541be1
        min_points:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: 'The least that a call must be worth for `claims: auto` to
            make it.'
        forced:
          enum:
          - ask
          - auto
          type: string
          x-spec-enum-id: 382135eb8f541be1
          description: '`auto` makes a move at once if it is the only legal one, reach
            aside.'
      additionalProperties: false
    StepAway:
      title: StepAway
      type: object
      properties:
        type:
          enum:
          - step_away
        seat:
          type: integer
      required:
      - type
      - seat
    SubscriptionKeysInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        p256dh:
          type: string
          description: The P-256 public key, in base64url.
          maxLength: 200
        auth:
          type: string
          description: The 16-byte secret, in base64url.
          maxLength: 200
      required:
      - auth
      - p256dh
      additionalProperties: false
    SuitRequiredProblem:
      title: SuitRequiredProblem
      description: 409. That 8 must name a suit.
      type: object
      properties:
        code:
          enum:
          - suit_required
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    SuspendedProblem:
      title: SuspendedProblem
      description: 403. This account has been suspended.
      type: object
      properties:
        code:
          enum:
          - suspended
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TestMessage:
      title: TestMessage
      description: The body that is posted to a webhook when its owner asks for a
        test.
      type: object
      properties:
        id:
          anyOf:
          - type: 'null'
          - type: boolean
            x-unknown: true
          - type: integer
            x-unknown: true
          - type: number
            x-unknown: true
          - type: string
            x-unknown: true
          - type: array
            items: {}
            x-unknown: true
          - type: object
            x-unknown: true
        at:
          format: date-time
          type: string
        type:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: type
            type: string
            enum:
            - test
          - type: string
            not:
              enum:
              - test
            x-unknown: true
        game:
          anyOf:
          - type: 'null'
          - type: boolean
            x-unknown: true
          - type: integer
            x-unknown: true
          - type: number
            x-unknown: true
          - type: string
            x-unknown: true
          - type: array
            items: {}
            x-unknown: true
          - type: object
            x-unknown: true
      required:
      - id
      - at
      - type
      - game
    Threat:
      title: Threat
      description: The seat that was likeliest to call a card or counter a call, and
        its own `risk`.
      type: object
      properties:
        seat:
          type: integer
        risk:
          type: number
        reach:
          type: boolean
      required:
      - seat
      - risk
      - reach
    ThrottledProblem:
      title: ThrottledProblem
      description: 429. Too many requests. Wait as long as Retry-After says.
      type: object
      properties:
        code:
          enum:
          - throttled
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    Ticket:
      title: Ticket
      description: A stream ticket. It opens streams until `expires_at`, and an open
        stream outlasts it.
      type: object
      properties:
        ticket:
          x-secret: true
          type: string
        expires_at:
          format: date-time
          type: string
      required:
      - ticket
      - expires_at
    TimeOut:
      title: TimeOut
      description: A seat missed its deadline. The move made for it is the next entry.
      type: object
      properties:
        type:
          enum:
          - time_out
        seat:
          type: integer
      required:
      - type
      - seat
    TimedOut:
      title: TimedOut
      type: object
      properties:
        type:
          enum:
          - timed_out
        seat:
          type: integer
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - seq
      - at
    TokenInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        name:
          type: string
          maxLength: 100
        scopes:
          type: array
          items:
            enum:
            - read
            - play
            - account
            - notify
            type: string
            x-spec-enum-id: f430910b38c20114
          maxItems: 100
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - name
      - scopes
      additionalProperties: false
    TokenPage:
      title: TokenPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TokenView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    TokenView:
      title: TokenView
      description: |-
        A token, without its secret. `name` is null for a token that came from logging in. `current`
        is true for the token that made this request.
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          anyOf:
          - type: string
          - type: 'null'
        scopes:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: scopes_item
              type: string
              enum:
              - account
              - notify
              - play
              - read
            - type: string
              not:
                enum:
                - account
                - notify
                - play
                - read
              x-unknown: true
        created_at:
          format: date-time
          type: string
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        current:
          type: boolean
      required:
      - id
      - name
      - scopes
      - created_at
      - expires_at
      - current
    TooLargeProblem:
      title: TooLargeProblem
      description: 413. The body is over 64 KiB.
      type: object
      properties:
        code:
          enum:
          - too_large
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TooManyAppsProblem:
      title: TooManyAppsProblem
      description: 409. You have too many apps. Delete one first.
      type: object
      properties:
        code:
          enum:
          - too_many_apps
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TooManyBlocksProblem:
      title: TooManyBlocksProblem
      description: 409. You have blocked too many accounts. Unblock one first.
      type: object
      properties:
        code:
          enum:
          - too_many_blocks
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TooManyClubsProblem:
      title: TooManyClubsProblem
      description: 409. You are in too many clubs. Leave one first.
      type: object
      properties:
        code:
          enum:
          - too_many_clubs
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TooManyConnectedAppsProblem:
      title: TooManyConnectedAppsProblem
      description: 409. You have connected too many apps. Disconnect one first.
      type: object
      properties:
        code:
          enum:
          - too_many_connected_apps
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TooManyDevicesProblem:
      title: TooManyDevicesProblem
      description: 409. You have too many devices. Delete one first.
      type: object
      properties:
        code:
          enum:
          - too_many_devices
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TooManyGamesProblem:
      title: TooManyGamesProblem
      description: 409. You have too many open games. Finish or leave one first.
      type: object
      properties:
        code:
          enum:
          - too_many_games
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TooManyTokensProblem:
      title: TooManyTokensProblem
      description: 409. You have too many tokens. Revoke one first.
      type: object
      properties:
        code:
          enum:
          - too_many_tokens
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TooManyWebhooksProblem:
      title: TooManyWebhooksProblem
      description: 409. You have too many webhooks. Delete one first.
      type: object
      properties:
        code:
          enum:
          - too_many_webhooks
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    TurnPassed:
      title: TurnPassed
      type: object
      properties:
        type:
          enum:
          - turn_passed
        seat:
          type: integer
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - seq
      - at
    TurnPlan:
      title: TurnPlan
      description: 'A plan for the seat''s next turn: the first of `moves` that is
        then legal is made.'
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        despite_reach:
          type: boolean
      required:
      - moves
      - despite_reach
    TurnPlanInput:
      type: object
      description: 'A plan for the caller''s next turn: the first of `moves` that
        is then legal is made.'
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PlannedMoveInput'
          maxItems: 100
        despite_reach:
          type: boolean
          description: Keep the plan even if another seat declares reach.
        seq:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The view's `seq`. The plan is refused if the game has moved
            on since.
      required:
      - moves
      additionalProperties: false
    UnauthenticatedProblem:
      title: UnauthenticatedProblem
      description: '401. Send a valid token as “Authorization: Bearer <token>”.'
      type: object
      properties:
        code:
          enum:
          - unauthenticated
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    UnavailableProblem:
      title: UnavailableProblem
      description: 503. The database is not answering. Try again shortly.
      type: object
      properties:
        code:
          enum:
          - unavailable
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    UnplayableCard:
      title: UnplayableCard
      description: A card in the caller's hand, and the code with which playing it
        now would be refused.
      type: object
      properties:
        card:
          type: string
        code:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: code
            type: string
            enum:
            - card_does_not_match
            - last_card
            - must_answer_penalty
            - wrong_phase
          - type: string
            not:
              enum:
              - card_does_not_match
              - last_card
              - must_answer_penalty
              - wrong_phase
            x-unknown: true
      required:
      - card
      - code
    Unseat:
      title: Unseat
      description: A seat is freed before the start. Unlike `leave`, this never abandons
        an empty table.
      type: object
      properties:
        type:
          enum:
          - unseat
        seat:
          type: integer
      required:
      - type
      - seat
    Update:
      title: Update
      description: Up to 200 events, and the current view. `more` says that further
        events are waiting.
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        game:
          $ref: '#/components/schemas/GameView'
        more:
          type: boolean
      required:
      - events
      - game
      - more
    UpdateMessage:
      description: A server-sent event, with its `data` parsed as JSON.
      type: object
      properties:
        event:
          type: string
        id:
          type: string
        data:
          $ref: '#/components/schemas/Update'
      required:
      - event
      - data
    UsernameTakenProblem:
      title: UsernameTakenProblem
      description: 409. That username is taken.
      type: object
      properties:
        code:
          enum:
          - username_taken
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    VacationInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        days:
          type:
          - integer
          - 'null'
          maximum: 366
          minimum: 1
          description: By default, all the vacation time that is left this year.
      additionalProperties: false
    VacationOverdrawnProblem:
      title: VacationOverdrawnProblem
      description: 409. You have too little vacation left.
      type: object
      properties:
        code:
          enum:
          - vacation_overdrawn
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
      required:
      - code
      - type
      - title
      - status
      - detail
    VacationStatus:
      title: VacationStatus
      description: |-
        `seconds_left` is the vacation time left this year. It runs down during a vacation.
        `days_left` is the same for display, rounded down to a tenth as a refusal gives it.
      type: object
      properties:
        on_vacation:
          type: boolean
        until:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        seconds_left:
          type: integer
        days_left:
          type: number
      required:
      - on_vacation
      - until
      - seconds_left
      - days_left
    VacationTaken:
      title: VacationTaken
      type: object
      properties:
        started_at:
          format: date-time
          type: string
        ends_at:
          format: date-time
          type: string
      required:
      - started_at
      - ends_at
    WebPushDeviceInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        language:
          x-spec-enum-id: b2676ad93f2d31ab
          description: The language of the pushes. A tag such as `ja-JP` is accepted
            too.
          x-extensible: true
          type: string
          oneOf:
          - title: language
            type: string
            enum:
            - en
            - ja
          - type: string
            not:
              enum:
              - en
              - ja
            x-unknown: true
        types:
          type: array
          items:
            x-spec-enum-id: 98a80726f5289f8e
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: types_item
              type: string
              enum:
              - invited
              - game_started
              - game_ended
              - your_move
              - deadline_near
              - round_ended
              - marked_away
              - invitation_declined
              - removed_from_game
              - others_resigned
            - type: string
              not:
                enum:
                - invited
                - game_started
                - game_ended
                - your_move
                - deadline_near
                - round_ended
                - marked_away
                - invitation_declined
                - removed_from_game
                - others_resigned
              x-unknown: true
          description: The types of notification to push. A new device takes all of
            them by default.
          maxItems: 100
        kind:
          enum:
          - web_push
        endpoint:
          type: string
          description: The subscription's endpoint.
          maxLength: 4096
        keys:
          $ref: '#/components/schemas/SubscriptionKeysInput'
        expirationTime:
          type:
          - number
          - 'null'
          format: double
          description: Ignored. It is accepted so that a subscription's JSON can be
            posted as it is.
      required:
      - kind
      - endpoint
      - keys
      additionalProperties: false
    WebhookInput:
      type: object
      description: A JSON object. An unknown field is refused, and the error names
        it.
      properties:
        url:
          type: string
          description: An http or https URL on the public internet.
          maxLength: 2000
        types:
          type: array
          items:
            enum:
            - invited
            - game_started
            - game_ended
            - your_move
            - deadline_near
            - round_ended
            - marked_away
            - invitation_declined
            - removed_from_game
            - others_resigned
            type: string
            x-spec-enum-id: 98a80726f5289f8e
          maxItems: 100
      required:
      - types
      - url
      additionalProperties: false
    WebhookPage:
      title: WebhookPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/WebhookView'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    WebhookView:
      title: WebhookView
      description: |-
        A webhook. `active` is false once failures have switched it off. A test message that is
        delivered switches it on again.
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        types:
          type: array
          items:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: types_item
              type: string
              enum:
              - deadline_near
              - game_ended
              - game_started
              - invitation_declined
              - invited
              - marked_away
              - others_resigned
              - removed_from_game
              - round_ended
              - your_move
            - type: string
              not:
                enum:
                - deadline_near
                - game_ended
                - game_started
                - invitation_declined
                - invited
                - marked_away
                - others_resigned
                - removed_from_game
                - round_ended
                - your_move
              x-unknown: true
        active:
          type: boolean
        created_at:
          format: date-time
          type: string
        last_attempt:
          anyOf:
          - $ref: '#/components/schemas/LastAttempt'
          - type: 'null'
      required:
      - id
      - url
      - types
      - active
      - created_at
      - last_attempt
    WindowAnswered:
      title: WindowAnswered
      description: A seat answered in a window. `answer` is present only for the seat
        that gave it.
      type: object
      properties:
        type:
          enum:
          - window_answered
        seat:
          type: integer
        answer:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: answer
            type: string
            enum:
            - claim
            - counter
            - decline
          - type: string
            not:
              enum:
              - claim
              - counter
              - decline
            x-unknown: true
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - seat
      - seq
      - at
    WindowClosed:
      title: WindowClosed
      description: A window closed. `callers` is the seats whose call, or counter,
        stands.
      type: object
      properties:
        type:
          enum:
          - window_closed
        kind:
          description: 'More may be added: ignore, or treat as generic, any that you
            do not know.'
          x-extensible: true
          type: string
          oneOf:
          - title: kind
            type: string
            enum:
            - claim
            - counter
          - type: string
            not:
              enum:
              - claim
              - counter
            x-unknown: true
        callers:
          type: array
          items:
            type: integer
        seq:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - type
      - kind
      - callers
      - seq
      - at
    WrongPhaseProblem:
      title: WrongPhaseProblem
      description: 409. That move cannot be made at this point.
      type: object
      properties:
        code:
          enum:
          - wrong_phase
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          $ref: '#/components/schemas/GameView'
      required:
      - code
      - type
      - title
      - status
      - detail
      - game
    YetUnknownAction:
      title: YetUnknownAction
      description: One whose `type` this schema does not list. It may have other fields.
      type: object
      properties:
        type:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        seed:
          anyOf:
          - type: string
          - type: 'null'
        orders:
          anyOf:
          - $ref: '#/components/schemas/Orders'
          - type: 'null'
        until:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        move:
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
        level:
          anyOf:
          - type: string
          - type: 'null'
        account:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
      required:
      - type
      x-unknown: true
      x-typescript-tag:
        oneOf:
        - $ref: '#/components/schemas/YetUnknownAction'
        discriminator:
          propertyName: type
          mapping:
            unknown: '#/components/schemas/YetUnknownAction'
    YetUnknownDeviceInput:
      title: YetUnknownDeviceInput
      description: One whose `kind` this schema does not list. It may have other fields.
      type: object
      properties:
        language:
          anyOf:
          - type: string
          - type: 'null'
        types:
          anyOf:
          - type: array
            maxItems: 100
            items:
              type: string
          - type: 'null'
        kind:
          type: string
        endpoint:
          anyOf:
          - type: string
          - type: 'null'
        keys:
          anyOf:
          - $ref: '#/components/schemas/SubscriptionKeysInput'
          - type: 'null'
        expirationTime:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        token:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - kind
      x-unknown: true
      x-typescript-tag:
        oneOf:
        - $ref: '#/components/schemas/YetUnknownDeviceInput'
        discriminator:
          propertyName: kind
          mapping:
            unknown: '#/components/schemas/YetUnknownDeviceInput'
    YetUnknownEvent:
      title: YetUnknownEvent
      description: One whose `type` this schema does not list. It may have other fields.
      type: object
      properties:
        type:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        card:
          anyOf:
          - type: string
          - type: 'null'
        suit:
          anyOf:
          - type: string
          - type: 'null'
        seq:
          type: integer
        at:
          type: string
          format: date-time
        count:
          anyOf:
          - type: integer
          - type: 'null'
        reshuffled:
          anyOf:
          - type: boolean
          - type: 'null'
        cards:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        prompt:
          anyOf:
          - type: integer
          - type: 'null'
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        scores:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        kind:
          anyOf:
          - type: string
          - type: 'null'
        waiting_on:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        commitment:
          anyOf:
          - type: string
          - type: 'null'
        top:
          anyOf:
          - type: string
          - type: 'null'
        starter:
          anyOf:
          - type: integer
          - type: 'null'
        hand:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        status:
          anyOf:
          - type: string
          - type: 'null'
        answer:
          anyOf:
          - type: string
          - type: 'null'
        callers:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
      required:
      - type
      - seq
      - at
      x-unknown: true
      x-typescript-tag:
        oneOf:
        - $ref: '#/components/schemas/YetUnknownEvent'
        discriminator:
          propertyName: type
          mapping:
            unknown: '#/components/schemas/YetUnknownEvent'
    YetUnknownLegalMove:
      title: YetUnknownLegalMove
      description: One whose `type` this schema does not list. It may have other fields.
      type: object
      properties:
        type:
          type: string
        prompt:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        card:
          anyOf:
          - type: string
          - type: 'null'
        suit:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      x-unknown: true
      x-typescript-tag:
        oneOf:
        - $ref: '#/components/schemas/YetUnknownLegalMove'
        discriminator:
          propertyName: type
          mapping:
            unknown: '#/components/schemas/YetUnknownLegalMove'
    YetUnknownLoggedEvent:
      title: YetUnknownLoggedEvent
      description: One whose `type` this schema does not list. It may have other fields.
      type: object
      properties:
        type:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        card:
          anyOf:
          - type: string
          - type: 'null'
        suit:
          anyOf:
          - type: string
          - type: 'null'
        seq:
          type: integer
        at:
          type: string
          format: date-time
        count:
          anyOf:
          - type: integer
          - type: 'null'
        reshuffled:
          anyOf:
          - type: boolean
          - type: 'null'
        cards:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        prompt:
          anyOf:
          - type: integer
          - type: 'null'
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        scores:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        kind:
          anyOf:
          - type: string
          - type: 'null'
        waiting_on:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        commitment:
          anyOf:
          - type: string
          - type: 'null'
        top:
          anyOf:
          - type: string
          - type: 'null'
        starter:
          anyOf:
          - type: integer
          - type: 'null'
        hands:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: string
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/LoggedResult'
          - type: 'null'
        status:
          anyOf:
          - type: string
          - type: 'null'
        answer:
          anyOf:
          - type: string
          - type: 'null'
        callers:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
      required:
      - type
      - seq
      - at
      x-unknown: true
      x-typescript-tag:
        oneOf:
        - $ref: '#/components/schemas/YetUnknownLoggedEvent'
        discriminator:
          propertyName: type
          mapping:
            unknown: '#/components/schemas/YetUnknownLoggedEvent'
    YetUnknownMoveInput:
      title: YetUnknownMoveInput
      description: One whose `type` this schema does not list. It may have other fields.
      type: object
      properties:
        type:
          type: string
        card:
          anyOf:
          - type: string
          - type: 'null'
        suit:
          anyOf:
          - type: string
          - type: 'null'
        prompt:
          anyOf:
          - type: integer
          - type: 'null'
        reach:
          anyOf:
          - type: boolean
          - type: 'null'
        next_turn:
          anyOf:
          - $ref: '#/components/schemas/TurnPlanInput'
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - type
      x-unknown: true
      x-typescript-tag:
        oneOf:
        - $ref: '#/components/schemas/YetUnknownMoveInput'
        discriminator:
          propertyName: type
          mapping:
            unknown: '#/components/schemas/YetUnknownMoveInput'
    YetUnknownProblem:
      title: YetUnknownProblem
      description: One whose `code` this schema does not list. It may have other fields.
      type: object
      properties:
        code:
          type: string
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        game:
          anyOf:
          - $ref: '#/components/schemas/GameView'
          - type: 'null'
        errors:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/FieldError'
          - type: 'null'
        error:
          anyOf:
          - type: string
          - type: 'null'
        redirect_to:
          anyOf:
          - type: string
          - type: 'null'
        scope:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - code
      - type
      - title
      - status
      - detail
      x-unknown: true
      x-typescript-tag:
        oneOf:
        - $ref: '#/components/schemas/YetUnknownProblem'
        discriminator:
          propertyName: code
          mapping:
            unknown: '#/components/schemas/YetUnknownProblem'
    You:
      title: You
      description: |-
        The caller's own seat. Any entry of `legal` can be posted back as it is.

        `answer` is the seat's own answer in the open window. `unplayable` is empty unless a `turn` or
        `drawn` prompt waits on the seat. `draw_bursts` says that a draw is legal, and would burst.
        `missed_turns` counts the turns that have timed out since the player last moved, in person or by
        a plan. `order_moves` and `dropped_plan` say what the orders have done since the last move in
        person. `can_end` says that the other players have resigned, so the caller may end the game.
      type: object
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            type: string
        waits:
          type: array
          items:
            type: integer
        legal:
          type: array
          items:
            $ref: '#/components/schemas/LegalMove'
        orders:
          $ref: '#/components/schemas/Orders'
        answer:
          anyOf:
          - description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            type: string
            oneOf:
            - title: answer_type_0
              type: string
              enum:
              - claim
              - counter
              - decline
            - type: string
              not:
                enum:
                - claim
                - counter
                - decline
              x-unknown: true
          - type: 'null'
        unplayable:
          type: array
          items:
            $ref: '#/components/schemas/UnplayableCard'
        draw_bursts:
          type: boolean
        missed_turns:
          type: integer
        order_moves:
          type: array
          items:
            $ref: '#/components/schemas/OrderMove'
        dropped_plan:
          anyOf:
          - $ref: '#/components/schemas/DroppedPlan'
          - type: 'null'
        can_end:
          type: boolean
      required:
      - seat
      - hand
      - waits
      - legal
      - orders
      - answer
      - unplayable
      - draw_bursts
      - missed_turns
      - order_moves
      - dropped_plan
      - can_end
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
    oauth:
      type: oauth2
      description: For apps, with PKCE. The metadata has the device grant too.
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /oauth/token
          scopes:
            read: See the player's games and hands.
            play: Create and join games, and move.
            notify: Get the player's notifications by webhook.
    ticket:
      type: apiKey
      in: query
      name: ticket
  responses:
    game_not_over:
      description: game_not_over
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                game_not_over: '#/components/schemas/GameNotOverProblem'
            anyOf:
            - $ref: '#/components/schemas/GameNotOverProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    game_not_playing:
      description: game_not_playing
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                game_not_playing: '#/components/schemas/GameNotPlayingProblem'
            anyOf:
            - $ref: '#/components/schemas/GameNotPlayingProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    game_not_playing_or_game_full:
      description: game_not_playing, game_full
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                game_full: '#/components/schemas/GameFullProblem'
            anyOf:
            - $ref: '#/components/schemas/GameNotPlayingProblem'
            - $ref: '#/components/schemas/GameFullProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    game_not_playing_or_game_started:
      description: game_not_playing, game_started
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                game_started: '#/components/schemas/GameStartedProblem'
            anyOf:
            - $ref: '#/components/schemas/GameNotPlayingProblem'
            - $ref: '#/components/schemas/GameStartedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    game_not_playing_or_resigned:
      description: game_not_playing, resigned
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                game_not_playing: '#/components/schemas/GameNotPlayingProblem'
                resigned: '#/components/schemas/ResignedProblem'
            anyOf:
            - $ref: '#/components/schemas/GameNotPlayingProblem'
            - $ref: '#/components/schemas/ResignedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    idempotency_key_reused:
      description: idempotency_key_reused
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
            anyOf:
            - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    identity_in_use_or_provider_linked:
      description: identity_in_use, provider_linked
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                identity_in_use: '#/components/schemas/IdentityInUseProblem'
                provider_linked: '#/components/schemas/ProviderLinkedProblem'
            anyOf:
            - $ref: '#/components/schemas/IdentityInUseProblem'
            - $ref: '#/components/schemas/ProviderLinkedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    last_login_method:
      description: last_login_method
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                last_login_method: '#/components/schemas/LastLoginMethodProblem'
            anyOf:
            - $ref: '#/components/schemas/LastLoginMethodProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    last_organiser:
      description: last_organiser
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                last_organiser: '#/components/schemas/LastOrganiserProblem'
            anyOf:
            - $ref: '#/components/schemas/LastOrganiserProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    malformed_or_invalid:
      description: malformed, invalid
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                malformed: '#/components/schemas/MalformedProblem'
                invalid: '#/components/schemas/InvalidProblem'
            anyOf:
            - $ref: '#/components/schemas/MalformedProblem'
            - $ref: '#/components/schemas/InvalidProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    not_found:
      description: not_found
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                not_found: '#/components/schemas/NotFoundProblem'
            anyOf:
            - $ref: '#/components/schemas/NotFoundProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    not_on_vacation:
      description: not_on_vacation
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                not_on_vacation: '#/components/schemas/NotOnVacationProblem'
            anyOf:
            - $ref: '#/components/schemas/NotOnVacationProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    on_vacation_or_vacation_overdrawn:
      description: on_vacation, vacation_overdrawn
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                on_vacation: '#/components/schemas/OnVacationProblem'
                vacation_overdrawn: '#/components/schemas/VacationOverdrawnProblem'
            anyOf:
            - $ref: '#/components/schemas/OnVacationProblem'
            - $ref: '#/components/schemas/VacationOverdrawnProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    provider_unavailable:
      description: provider_unavailable
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                provider_unavailable: '#/components/schemas/ProviderUnavailableProblem'
            anyOf:
            - $ref: '#/components/schemas/ProviderUnavailableProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    scope_missing:
      description: scope_missing, suspended
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                scope_missing: '#/components/schemas/ScopeMissingProblem'
                suspended: '#/components/schemas/SuspendedProblem'
            anyOf:
            - $ref: '#/components/schemas/ScopeMissingProblem'
            - $ref: '#/components/schemas/SuspendedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    scope_missing_or_not_admitted:
      description: scope_missing, suspended, not_admitted
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                scope_missing: '#/components/schemas/ScopeMissingProblem'
                suspended: '#/components/schemas/SuspendedProblem'
                not_admitted: '#/components/schemas/NotAdmittedProblem'
            anyOf:
            - $ref: '#/components/schemas/ScopeMissingProblem'
            - $ref: '#/components/schemas/SuspendedProblem'
            - $ref: '#/components/schemas/NotAdmittedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    scope_missing_or_not_organiser:
      description: scope_missing, suspended, not_organiser
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                scope_missing: '#/components/schemas/ScopeMissingProblem'
                suspended: '#/components/schemas/SuspendedProblem'
                not_organiser: '#/components/schemas/NotOrganiserProblem'
            anyOf:
            - $ref: '#/components/schemas/ScopeMissingProblem'
            - $ref: '#/components/schemas/SuspendedProblem'
            - $ref: '#/components/schemas/NotOrganiserProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    scope_missing_or_not_seated:
      description: scope_missing, suspended, not_seated
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                scope_missing: '#/components/schemas/ScopeMissingProblem'
                suspended: '#/components/schemas/SuspendedProblem'
                not_seated: '#/components/schemas/NotSeatedProblem'
            anyOf:
            - $ref: '#/components/schemas/ScopeMissingProblem'
            - $ref: '#/components/schemas/SuspendedProblem'
            - $ref: '#/components/schemas/NotSeatedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    server_error:
      description: server_error
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                server_error: '#/components/schemas/ServerErrorProblem'
            anyOf:
            - $ref: '#/components/schemas/ServerErrorProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    server_error_or_review_failed:
      description: server_error, review_failed
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                server_error: '#/components/schemas/ServerErrorProblem'
                review_failed: '#/components/schemas/ReviewFailedProblem'
            anyOf:
            - $ref: '#/components/schemas/ServerErrorProblem'
            - $ref: '#/components/schemas/ReviewFailedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    suspended:
      description: suspended
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                suspended: '#/components/schemas/SuspendedProblem'
            anyOf:
            - $ref: '#/components/schemas/SuspendedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    throttled:
      description: throttled
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                throttled: '#/components/schemas/ThrottledProblem'
            anyOf:
            - $ref: '#/components/schemas/ThrottledProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
        Retry-After:
          description: Seconds.
          required: true
          schema:
            type: integer
    too_large:
      description: too_large
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_large: '#/components/schemas/TooLargeProblem'
            anyOf:
            - $ref: '#/components/schemas/TooLargeProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_apps:
      description: too_many_apps
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_apps: '#/components/schemas/TooManyAppsProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyAppsProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_blocks:
      description: too_many_blocks
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_blocks: '#/components/schemas/TooManyBlocksProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyBlocksProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_clubs:
      description: too_many_clubs
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_clubs: '#/components/schemas/TooManyClubsProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyClubsProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_clubs_or_club_full:
      description: too_many_clubs, club_full
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_clubs: '#/components/schemas/TooManyClubsProblem'
                club_full: '#/components/schemas/ClubFullProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyClubsProblem'
            - $ref: '#/components/schemas/ClubFullProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_connected_apps:
      description: too_many_connected_apps
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_connected_apps: '#/components/schemas/TooManyConnectedAppsProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyConnectedAppsProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_devices:
      description: too_many_devices
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_devices: '#/components/schemas/TooManyDevicesProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyDevicesProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_games_or_on_vacation:
      description: too_many_games, on_vacation
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_games: '#/components/schemas/TooManyGamesProblem'
                on_vacation: '#/components/schemas/OnVacationProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyGamesProblem'
            - $ref: '#/components/schemas/OnVacationProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_tokens:
      description: too_many_tokens
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_tokens: '#/components/schemas/TooManyTokensProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyTokensProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    too_many_webhooks:
      description: too_many_webhooks
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                too_many_webhooks: '#/components/schemas/TooManyWebhooksProblem'
            anyOf:
            - $ref: '#/components/schemas/TooManyWebhooksProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    unauthenticated:
      description: unauthenticated
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                unauthenticated: '#/components/schemas/UnauthenticatedProblem'
            anyOf:
            - $ref: '#/components/schemas/UnauthenticatedProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    unauthenticated_or_bad_credentials:
      description: unauthenticated, bad_credentials
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                unauthenticated: '#/components/schemas/UnauthenticatedProblem'
                bad_credentials: '#/components/schemas/BadCredentialsProblem'
            anyOf:
            - $ref: '#/components/schemas/UnauthenticatedProblem'
            - $ref: '#/components/schemas/BadCredentialsProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
    unavailable:
      description: unavailable
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                unavailable: '#/components/schemas/UnavailableProblem'
            anyOf:
            - $ref: '#/components/schemas/UnavailableProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
        Retry-After:
          description: Seconds.
          required: true
          schema:
            type: integer
    username_taken:
      description: username_taken
      content:
        application/problem+json:
          schema:
            description: 'More may be added: ignore, or treat as generic, any that
              you do not know.'
            x-extensible: true
            x-discriminator:
              propertyName: code
              mapping:
                username_taken: '#/components/schemas/UsernameTakenProblem'
            anyOf:
            - $ref: '#/components/schemas/UsernameTakenProblem'
            - $ref: '#/components/schemas/YetUnknownProblem'
      headers:
        RateLimit:
          $ref: '#/components/headers/RateLimit'
        RateLimit-Policy:
          $ref: '#/components/headers/RateLimit-Policy'
  headers:
    RateLimit:
      description: 'Each rate limit that the request was counted against: what remains
        of it (`r`), and the seconds until it has refilled (`t`), or until the next
        request fits if none remains.'
      schema:
        type: string
      example: '"account";r=1199;t=1'
    RateLimit-Policy:
      description: The quota (`q`) of each limit in `RateLimit`, and the seconds in
        which it refills (`w`).
      schema:
        type: string
      example: '"account";q=1200;w=60'
servers:
- url: /
  description: The server that this schema came from.
webhooks:
  notification:
    post:
      operationId: notification_post
      summary: Notification webhook
      description: Signed as Standard Webhooks specifies.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NotificationView'
      responses:
        2XX:
          description: Received.
        '410':
          description: Switch this off.
  test:
    post:
      operationId: test_post
      summary: Test webhook
      description: Signed like a notification, and tried only once.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TestMessage'
      responses:
        2XX:
          description: Received.
        '410':
          description: Switch this off.
