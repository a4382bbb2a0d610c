ALTER TABLE "messages" DROP CONSTRAINT "messages_pairId_senderId_clientId_unique";--> statement-breakpoint
DROP INDEX "messages_search_index";--> statement-breakpoint
CREATE INDEX "messages_symbols_index" ON "messages" USING gin (string_to_array(regexp_replace("text", '[\u0001-\u0dff]+', '', 'g'), null)) WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "messages_search_index" ON "messages" USING gin (to_tsvector('simple', "text")) WITH (fastupdate=off);--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_clientId_senderId_pairId_unique" UNIQUE("client_id","sender_id","pair_id");