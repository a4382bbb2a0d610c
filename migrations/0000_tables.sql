CREATE TABLE "credentials" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"account_id" text NOT NULL,
	"provider_id" text NOT NULL,
	"password" text,
	"access_token" text,
	"refresh_token" text,
	"id_token" text,
	"access_token_expires_at" timestamp (3) with time zone,
	"refresh_token_expires_at" timestamp (3) with time zone,
	"scope" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "server_keys" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sign_ins" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"token" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"ip_address" text,
	"user_agent" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sign_ins_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"email_verified" boolean DEFAULT false NOT NULL,
	"image" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"is_operator" boolean DEFAULT false NOT NULL,
	"preferences" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"model_consent" jsonb,
	"recovery_hash" text,
	"suspended_at" timestamp (3) with time zone,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "verifications" (
	"id" text PRIMARY KEY NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "coachings" (
	"id" text PRIMARY KEY NOT NULL,
	"pair_id" text NOT NULL,
	"person_id" text NOT NULL,
	"client_id" text NOT NULL,
	"intent" jsonb NOT NULL,
	"action" text NOT NULL,
	"kind" text,
	"subject" text,
	"source" text,
	"ms" integer NOT NULL,
	"words" jsonb,
	"created_at" timestamp (3) with time zone NOT NULL,
	"saved_until" timestamp (3) with time zone,
	"choice" text,
	"resolved_at" timestamp (3) with time zone,
	CONSTRAINT "coachings_pairId_personId_clientId_unique" UNIQUE("pair_id","person_id","client_id")
);
--> statement-breakpoint
CREATE TABLE "rejections" (
	"id" text PRIMARY KEY NOT NULL,
	"pair_id" text NOT NULL,
	"person_id" text NOT NULL,
	"reason" text NOT NULL,
	"kind" text,
	"source" text NOT NULL,
	"rewrite" text,
	"draft" text,
	"mark" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "engine_events" (
	"id" text PRIMARY KEY NOT NULL,
	"spender_id" text NOT NULL,
	"engine" text NOT NULL,
	"task" text NOT NULL,
	"cause" text,
	"ms" integer,
	"tokens" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"pair_id" text NOT NULL,
	"number" integer NOT NULL,
	"id" text NOT NULL,
	"sender_id" text NOT NULL,
	"client_id" text NOT NULL,
	"text" text NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"hash" text NOT NULL,
	"reply_to" integer,
	"kind" text,
	CONSTRAINT "messages_pair_id_number_pk" PRIMARY KEY("pair_id","number"),
	CONSTRAINT "messages_id_unique" UNIQUE("id"),
	CONSTRAINT "messages_clientId_senderId_pairId_unique" UNIQUE("client_id","sender_id","pair_id")
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"pair_id" text NOT NULL,
	"number" integer NOT NULL,
	"receiver_id" text NOT NULL,
	"delivered_at" timestamp (3) with time zone,
	"read_at" timestamp (3) with time zone,
	CONSTRAINT "receipts_pair_id_number_pk" PRIMARY KEY("pair_id","number")
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"token" text PRIMARY KEY NOT NULL,
	"pair_id" text,
	"inviter_id" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"used_by" text
);
--> statement-breakpoint
CREATE TABLE "pairs" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_number" integer DEFAULT 0 NOT NULL,
	"head_hash" text DEFAULT '0000000000000000000000000000000000000000000000000000000000000000' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "participants" (
	"pair_id" text NOT NULL,
	"person_id" text NOT NULL,
	"seat" text NOT NULL,
	"name" text NOT NULL,
	"joined_at" timestamp (3) with time zone NOT NULL,
	"left_at" timestamp (3) with time zone,
	"muted" boolean DEFAULT false NOT NULL,
	"danger_came_up" boolean DEFAULT false NOT NULL,
	"suggested_subject" text,
	"subjects_suggested" jsonb DEFAULT '[]'::jsonb NOT NULL,
	CONSTRAINT "participants_pair_id_person_id_pk" PRIMARY KEY("pair_id","person_id"),
	CONSTRAINT "participants_pairId_seat_unique" UNIQUE("pair_id","seat")
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"sign_in_id" text PRIMARY KEY NOT NULL,
	"person_id" text NOT NULL,
	"endpoint" text NOT NULL,
	"keys" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "agreements" (
	"session_id" text NOT NULL,
	"number" integer NOT NULL,
	"text" text NOT NULL,
	"agreed_at" timestamp (3) with time zone NOT NULL,
	"check_in_at" timestamp (3) with time zone NOT NULL,
	"check_in_open" boolean NOT NULL,
	"check_ins" jsonb NOT NULL,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "agreements_session_id_number_pk" PRIMARY KEY("session_id","number")
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"session_id" text NOT NULL,
	"guesser" text NOT NULL,
	"revision" integer NOT NULL,
	"content" text NOT NULL,
	"status" text NOT NULL,
	"shared_at" timestamp (3) with time zone NOT NULL,
	"revealed_at" timestamp (3) with time zone,
	"withdrawn_at" timestamp (3) with time zone,
	"delivered_at" timestamp (3) with time zone,
	"seen_at" timestamp (3) with time zone,
	"result" jsonb,
	"offer" jsonb,
	"validation" jsonb,
	CONSTRAINT "attempts_session_id_guesser_revision_pk" PRIMARY KEY("session_id","guesser","revision")
);
--> statement-breakpoint
CREATE TABLE "chat_turns" (
	"id" integer PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "chat_turns_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"session_id" text NOT NULL,
	"seat" text NOT NULL,
	"chat" text NOT NULL,
	"client_id" text NOT NULL,
	"text" text NOT NULL,
	"reply" text,
	"danger" text,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "chat_turns_sessionId_seat_chat_clientId_unique" UNIQUE("session_id","seat","chat","client_id")
);
--> statement-breakpoint
CREATE TABLE "proposals" (
	"session_id" text NOT NULL,
	"number" integer NOT NULL,
	"by" text NOT NULL,
	"text" text NOT NULL,
	"days" integer NOT NULL,
	"marks" jsonb NOT NULL,
	CONSTRAINT "proposals_session_id_number_pk" PRIMARY KEY("session_id","number")
);
--> statement-breakpoint
CREATE TABLE "session_people" (
	"session_id" text NOT NULL,
	"seat" text NOT NULL,
	"signed_at" timestamp (3) with time zone,
	"heard_at" timestamp (3) with time zone,
	"points" jsonb NOT NULL,
	"draft" text,
	"differed_at" timestamp (3) with time zone,
	"concern_at" timestamp (3) with time zone,
	"erasures" integer NOT NULL,
	"needs" jsonb NOT NULL,
	"needs_shared_at" timestamp (3) with time zone,
	"reminded_at" timestamp (3) with time zone,
	CONSTRAINT "session_people_session_id_seat_pk" PRIMARY KEY("session_id","seat")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"pair_id" text NOT NULL,
	"client_id" text NOT NULL,
	"topic" text NOT NULL,
	"opener" text NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"invited_at" timestamp (3) with time zone,
	"moved_at" timestamp (3) with time zone NOT NULL,
	"paused_by" text,
	"wording" jsonb,
	"wake_at" timestamp (3) with time zone,
	CONSTRAINT "sessions_pairId_opener_clientId_unique" UNIQUE("pair_id","opener","client_id")
);
--> statement-breakpoint
CREATE TABLE "timeline" (
	"id" integer PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "timeline_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"session_id" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"event" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coachings" ADD CONSTRAINT "coachings_pair_id_pairs_id_fk" FOREIGN KEY ("pair_id") REFERENCES "public"."pairs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coachings" ADD CONSTRAINT "coachings_person_id_users_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rejections" ADD CONSTRAINT "rejections_pair_id_pairs_id_fk" FOREIGN KEY ("pair_id") REFERENCES "public"."pairs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rejections" ADD CONSTRAINT "rejections_person_id_users_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_pair_id_pairs_id_fk" FOREIGN KEY ("pair_id") REFERENCES "public"."pairs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_sender_fk" FOREIGN KEY ("pair_id","sender_id") REFERENCES "public"."participants"("pair_id","person_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_pair_id_pairs_id_fk" FOREIGN KEY ("pair_id") REFERENCES "public"."pairs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_pair_id_pairs_id_fk" FOREIGN KEY ("pair_id") REFERENCES "public"."pairs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_inviter_id_users_id_fk" FOREIGN KEY ("inviter_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "participants" ADD CONSTRAINT "participants_pair_id_pairs_id_fk" FOREIGN KEY ("pair_id") REFERENCES "public"."pairs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_sign_in_id_sign_ins_id_fk" FOREIGN KEY ("sign_in_id") REFERENCES "public"."sign_ins"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_person_id_users_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agreements" ADD CONSTRAINT "agreements_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_turns" ADD CONSTRAINT "chat_turns_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session_people" ADD CONSTRAINT "session_people_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_pair_id_pairs_id_fk" FOREIGN KEY ("pair_id") REFERENCES "public"."pairs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "timeline" ADD CONSTRAINT "timeline_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "credentials_user_id_index" ON "credentials" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sign_ins_user_id_index" ON "sign_ins" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "coachings_created_at_index" ON "coachings" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "rejections_created_at_index" ON "rejections" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "engine_events_spender_id_created_at_index" ON "engine_events" USING btree ("spender_id","created_at");--> statement-breakpoint
CREATE INDEX "engine_events_created_at_index" ON "engine_events" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "messages_search_index" ON "messages" USING gin (to_tsvector('simple', "text")) WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "messages_symbols_index" ON "messages" USING gin (string_to_array(regexp_replace("text", '[\u0001-\u0dff]+', '', 'g'), null)) WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "receipts_unread_index" ON "receipts" USING btree ("pair_id","receiver_id") WHERE "receipts"."read_at" is null;--> statement-breakpoint
CREATE INDEX "invitations_pair_id_index" ON "invitations" USING btree ("pair_id");--> statement-breakpoint
CREATE INDEX "participants_person_id_index" ON "participants" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "push_subscriptions_person_id_index" ON "push_subscriptions" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "attempts_unanalysed_index" ON "attempts" USING btree ("session_id") WHERE "attempts"."status" = 'ANALYZING' and "attempts"."result" is null;--> statement-breakpoint
CREATE INDEX "sessions_wake_at_index" ON "sessions" USING btree ("wake_at");--> statement-breakpoint
CREATE INDEX "timeline_session_id_index" ON "timeline" USING btree ("session_id");