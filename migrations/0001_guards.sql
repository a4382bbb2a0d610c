-- A message goes only with its whole pair, and a pair with messages only when both accounts have gone.
create or replace function refuse_message_change() returns trigger language plpgsql as $$
begin
  if tg_op = 'DELETE' then
    if not exists (select from pairs where id = old.pair_id) then
      return old;
    end if;
  end if;
  raise exception 'Messages cannot be edited or deleted';
end $$;
--> statement-breakpoint
create trigger messages_are_append_only before update or delete on messages
  for each row execute function refuse_message_change();
--> statement-breakpoint
create trigger messages_are_not_truncated before truncate on messages
  for each statement execute function refuse_message_change();
--> statement-breakpoint
create or replace function refuse_pair_deletion() returns trigger language plpgsql as $$
begin
  if exists (select from messages where pair_id = old.id)
    and exists (select from participants join users on users.id = person_id where pair_id = old.id) then
    raise exception 'A pair with messages stays while either person has an account';
  end if;
  return old;
end $$;
--> statement-breakpoint
create trigger pairs_outlast_one_account before delete on pairs
  for each row execute function refuse_pair_deletion();
--> statement-breakpoint
-- Counting a request should not cost a write to disk.
alter table rate_limits set unlogged;
