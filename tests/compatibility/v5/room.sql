BEGIN TRANSACTION;
CREATE TABLE accounts (
            night INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            tournament_wins INTEGER NOT NULL,
            PRIMARY KEY (night, name)
        ) WITHOUT ROWID;
INSERT INTO "accounts" VALUES(1,'Ann',200,200,100,1);
INSERT INTO "accounts" VALUES(1,'bo',200,0,-100,0);
INSERT INTO "accounts" VALUES(1,'di',100,0,0,0);
INSERT INTO "accounts" VALUES(1,'ed',200,0,0,0);
INSERT INTO "accounts" VALUES(1,'fay',100,0,0,0);
INSERT INTO "accounts" VALUES(1,'김민수',100,0,0,0);
CREATE TABLE entries (
            night INTEGER NOT NULL,
            date REAL NOT NULL,
            kind TEXT NOT NULL,
            table_name TEXT NOT NULL,
            name TEXT NOT NULL,
            chips INTEGER NOT NULL,
            other TEXT,
            reason TEXT NOT NULL
        );
INSERT INTO "entries" VALUES(1,1800000000.0,'entry','duel','Ann',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'entry','duel','bo',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'prize','duel','Ann',200,NULL,'');
INSERT INTO "entries" VALUES(1,1800000060.0,'entry','cup','Ann',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000060.0,'entry','cup','bo',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000060.0,'entry','cup','김민수',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000060.0,'entry','cup','di',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000060.0,'entry','cup','ed',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000060.0,'entry','cup','fay',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000060.0,'rebuy','cup','ed',100,NULL,'');
CREATE TABLE former_names (
            name TEXT NOT NULL,
            last_hand INTEGER NOT NULL,
            member TEXT NOT NULL,
            PRIMARY KEY (name, last_hand)
        ) WITHOUT ROWID;
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            table_name TEXT NOT NULL,
            number INTEGER NOT NULL,
            ended REAL NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (table_name, number)
        );
INSERT INTO "hands" VALUES(1,'duel',1,1800000000.0,'{"game":"holdem","rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"format":"tournament","max_seats":9,"level":1,"began":1800000000.0,"admitted":null,"players":[{"seat":7,"name":"Ann","won":1500,"private":{"cards":["As","Ks"]}},{"seat":1,"name":"bo","won":-1500,"private":{"cards":["2c","2d"]}}],"public":{"street":"river","board":["Qs","Js","Ts","3c","3h"],"button":1,"small_blind":1,"big_blind":7,"min_bet":20,"price":0,"pot":3000,"pots":[{"chips":3000,"seats":[7,1],"winners":[{"seat":7,"chips":3000}]}],"players":[{"seat":7,"started":1500,"stack":3000,"bet":0,"folded":false,"cards":["As","Ks"]},{"seat":1,"started":1500,"stack":0,"bet":0,"folded":false,"cards":["2c","2d"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":10},{"street":"preflop","seat":7,"kind":"big_blind","amount":20},{"street":"preflop","seat":1,"kind":"raise","amount":1500},{"street":"preflop","seat":7,"kind":"call","amount":1480},{"street":"preflop","seat":1,"kind":"show","cards":["2c","2d"]},{"street":"preflop","seat":7,"kind":"show","cards":["As","Ks"]},{"street":"flop","seat":0,"kind":"board","cards":["Qs","Js","Ts"]},{"street":"turn","seat":0,"kind":"board","cards":["3c"]},{"street":"river","seat":0,"kind":"board","cards":["3h"]},{"street":"river","seat":7,"kind":"win","amount":3000}]},"tournament":{"id":1800000000,"table":1}}');
INSERT INTO "hands" VALUES(2,'cup',1,1800000060.0,'{"game":"holdem","rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"format":"tournament","max_seats":3,"level":1,"began":1800000060.0,"admitted":null,"players":[{"seat":1,"name":"ed","won":-200,"private":{"cards":["2c","2h"]}},{"seat":2,"name":"Ann","won":200,"private":{"cards":["As","Ks"]}},{"seat":3,"name":"bo","won":0,"private":{"cards":["2d","2s"]}}],"public":{"street":"river","board":["Qs","Js","Ts","3h","4c"],"button":3,"small_blind":1,"big_blind":2,"min_bet":20,"price":0,"pot":400,"pots":[{"chips":400,"seats":[1,2],"winners":[{"seat":2,"chips":400}]}],"players":[{"seat":1,"started":200,"stack":0,"bet":0,"folded":false,"cards":["2c","2h"]},{"seat":2,"started":200,"stack":400,"bet":0,"folded":false,"cards":["As","Ks"]},{"seat":3,"started":200,"stack":200,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":10},{"street":"preflop","seat":2,"kind":"big_blind","amount":20},{"street":"preflop","seat":3,"kind":"fold"},{"street":"preflop","seat":1,"kind":"raise","amount":200},{"street":"preflop","seat":2,"kind":"call","amount":180},{"street":"preflop","seat":1,"kind":"show","cards":["2c","2h"]},{"street":"preflop","seat":2,"kind":"show","cards":["As","Ks"]},{"street":"flop","seat":0,"kind":"board","cards":["Qs","Js","Ts"]},{"street":"turn","seat":0,"kind":"board","cards":["3h"]},{"street":"river","seat":0,"kind":"board","cards":["4c"]},{"street":"river","seat":2,"kind":"win","amount":400}]},"tournament":{"id":1800000001,"table":1}}');
INSERT INTO "hands" VALUES(3,'cup-2',1,1800000060.0,'{"game":"holdem","rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"format":"tournament","max_seats":3,"level":1,"began":1800000060.0,"admitted":null,"players":[{"seat":1,"name":"di","won":-200,"private":{"cards":["2c","2h"]}},{"seat":2,"name":"\uae40\ubbfc\uc218","won":200,"private":{"cards":["As","Ks"]}},{"seat":3,"name":"fay","won":0,"private":{"cards":["2d","2s"]}}],"public":{"street":"river","board":["Qs","Js","Ts","3h","4c"],"button":3,"small_blind":1,"big_blind":2,"min_bet":20,"price":0,"pot":400,"pots":[{"chips":400,"seats":[1,2],"winners":[{"seat":2,"chips":400}]}],"players":[{"seat":1,"started":200,"stack":0,"bet":0,"folded":false,"cards":["2c","2h"]},{"seat":2,"started":200,"stack":400,"bet":0,"folded":false,"cards":["As","Ks"]},{"seat":3,"started":200,"stack":200,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":10},{"street":"preflop","seat":2,"kind":"big_blind","amount":20},{"street":"preflop","seat":3,"kind":"fold"},{"street":"preflop","seat":1,"kind":"raise","amount":200},{"street":"preflop","seat":2,"kind":"call","amount":180},{"street":"preflop","seat":1,"kind":"show","cards":["2c","2h"]},{"street":"preflop","seat":2,"kind":"show","cards":["As","Ks"]},{"street":"flop","seat":0,"kind":"board","cards":["Qs","Js","Ts"]},{"street":"turn","seat":0,"kind":"board","cards":["3h"]},{"street":"river","seat":0,"kind":"board","cards":["4c"]},{"street":"river","seat":2,"kind":"win","amount":400}]},"tournament":{"id":1800000001,"table":2}}');
CREATE TABLE ledger (
            stretch INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (stretch, name)
        ) WITHOUT ROWID;
INSERT INTO "ledger" VALUES(1,'Ann',200,200,100);
INSERT INTO "ledger" VALUES(1,'bo',200,0,-100);
INSERT INTO "ledger" VALUES(1,'di',100,0,0);
INSERT INTO "ledger" VALUES(1,'ed',200,0,0);
INSERT INTO "ledger" VALUES(1,'fay',100,0,0);
INSERT INTO "ledger" VALUES(1,'김민수',100,0,0);
CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            title TEXT NOT NULL,
            began REAL NOT NULL,
            ended REAL,
            is_under_way INTEGER NOT NULL,
            state TEXT,
            payments TEXT NOT NULL DEFAULT '[]'
        );
INSERT INTO "nights" VALUES(1,'',1800000000.0,NULL,1,'{"number": 1, "began": 1800000000.0, "title": "", "is_under_way": true, "last_played": 1800000060.0, "is_ending": false, "on_tables": {"duel": {}, "cup": {"Ann": 100, "bo": 100, "\uae40\ubbfc\uc218": 100, "di": 100, "ed": 200, "fay": 100}}}','[]');
CREATE TABLE players (
            name TEXT PRIMARY KEY,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL,
            state TEXT NOT NULL
        );
INSERT INTO "players" VALUES('Ann',0,'{"act duel 2 all_in 1500":{},"act cup 3 all_in 200":{}}','{"tokens":["d16ef25faeb22431752e7bb0a0c66e6044f7e80da4eb42784a2c2f718f8d2436"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('bo',0,'{"act duel 1 all_in 1500":{},"act cup 1 fold 0":{}}','{"tokens":["9df9444be4db1e56e7c5fa279b329f72d4f005c6c92c76e0dfc0bab9f8cf7fde"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('김민수',0,'{"act cup-2 3 all_in 200":{}}','{"tokens":["02c2ee25dd1433df6f17c0552d6b77d1053bafd8a94ee4a01455cfebfd4a729c"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('di',0,'{"act cup-2 2 all_in 200":{}}','{"tokens":["523477d69360a5857db4bb154a3f400b5b93c779c4bf421d91cc57f5f387caae"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('ed',0,'{"act cup 2 all_in 200":{}}','{"tokens":["fc47147e84fef94e0b6c7ab6e4a0d9633b9e685d9699376771d3547325eb9d18"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('fay',0,'{"act cup-2 1 fold 0":{}}','{"tokens":["4dc1bb9e2260fdee7b541fce02f5f4765fd3ff19758094cc58603c0ee8dc7234"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
CREATE TABLE results (
            name TEXT NOT NULL,
            hand INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            twin INTEGER NOT NULL,
            won INTEGER NOT NULL,
            luck REAL NOT NULL,
            cards INTEGER,
            shown INTEGER NOT NULL,
            position INTEGER,
            showdown INTEGER NOT NULL,
            counts TEXT,
            PRIMARY KEY (name, hand, seat)
        ) WITHOUT ROWID;
INSERT INTO "results" VALUES('Ann',1,7,0,1500,1.44150000000000022733e+03,2687,1,5,1,'{"asked":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('Ann',2,2,0,200,1.92200000000000017054e+02,2687,1,5,1,'{"asked":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('bo',1,1,0,-1500,-1441.5,4,1,3,1,'{"asked":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('bo',2,3,0,0,0.0,13,0,3,0,'{"asked":1}');
INSERT INTO "results" VALUES('di',3,1,0,-200,-192.2,8,1,4,1,'{"asked":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('ed',2,1,0,-200,-192.2,8,1,4,1,'{"asked":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('fay',3,3,0,0,0.0,13,0,3,0,'{"asked":1}');
INSERT INTO "results" VALUES('김민수',3,2,0,200,1.92200000000000017054e+02,2687,1,5,1,'{"asked":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1}');
CREATE TABLE "stretches" (
            id INTEGER PRIMARY KEY,
            began REAL NOT NULL,
            ended REAL NOT NULL
        );
INSERT INTO "stretches" VALUES(1,1800000000.0,1800000060.0);
CREATE TABLE summaries (
            hand INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            ended REAL NOT NULL,
            pot INTEGER NOT NULL,
            unit INTEGER NOT NULL,
            board TEXT NOT NULL,
            winner TEXT NOT NULL,
            contested INTEGER NOT NULL
        );
INSERT INTO "summaries" VALUES(1,'holdem','tournament','duel','','heads-up',1800000000.0,3000,20,'ba922','ann',1);
INSERT INTO "summaries" VALUES(2,'holdem','tournament','cup','','full',1800000060.0,400,20,'ba932','ann',1);
INSERT INTO "summaries" VALUES(3,'holdem','tournament','cup-2','','full',1800000060.0,400,20,'ba932','김민수',1);
CREATE TABLE swings (
            name TEXT NOT NULL,
            night INTEGER NOT NULL,
            moment INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (name, night, moment)
        ) WITHOUT ROWID;
INSERT INTO "swings" VALUES('Ann',1,360000000,100);
INSERT INTO "swings" VALUES('bo',1,360000000,-100);
CREATE TABLE tables (
            name TEXT PRIMARY KEY,
            seq INTEGER NOT NULL,
            hands_dealt INTEGER NOT NULL,
            turns_given INTEGER NOT NULL,
            state TEXT
        );
INSERT INTO "tables" VALUES('duel',15,1,2,NULL);
INSERT INTO "tables" VALUES('cup',19,2,4,'{"paused":false,"hands_finished":1,"carry":{"big_blind_seat":2,"big_blind":"Ann","small_blind_seat":1},"new_night":false,"called":{},"seats":[{"number":1,"name":"ed","bot":false,"bank_ms":0,"house_bot":null,"stack":200,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null},{"number":2,"name":"Ann","bot":false,"bank_ms":60000,"house_bot":null,"stack":400,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null},{"number":3,"name":"bo","bot":false,"bank_ms":60000,"house_bot":null,"stack":200,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null}],"hand":{"rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"clock_ms":10000,"level":1,"began":1800000060.0,"deal":{"seats":[2,3,1],"stacks":[400,200,200],"blinds":[[0,"small_blind",10],[1,"big_blind",20]],"antes":[0,0,0],"min_bet":20,"deck":["4d","8c","6d","8d","As","Kc","Qs","Td","Ac","6h","Ad","4h","8h","2c","7d","7c","9d","5s","Kd","4c","Jd","Kh","9s","Qd","Tc","9c","Js","Jc","Qc","3d","Qh","7h","6s","Ts","5h","3c","6c","3h","8s","Th","Ks","2s","5d","9h","Ah","4s","5c","2d","Jh","2h","3s","7s"],"carry":{"big_blind_seat":3,"big_blind":"bo","small_blind_seat":2}},"moves":[],"forced":[],"over":false,"stacks":[[1,200],[2,390],[3,180]],"turns":[[1,4,60000]]},"renamings":[],"waiting":[],"corrections":[],"last_hand":null,"news":[{"number":1,"hand":0,"kind":"joined","name":"Ann","chips":200},{"number":2,"hand":0,"kind":"joined","name":"bo","chips":200},{"number":3,"hand":0,"kind":"joined","name":"\uae40\ubbfc\uc218","chips":200},{"number":4,"hand":0,"kind":"drawn"},{"number":5,"hand":0,"kind":"started"},{"number":6,"hand":1,"kind":"rebuy","name":"ed","chips":200},{"number":7,"hand":2,"kind":"time_added","seconds":60}],"news_told":7,"on_air_from":null,"tournament_id":1800000001}');
INSERT INTO "tables" VALUES('cup-2',17,2,4,'{"paused":false,"hands_finished":1,"carry":{"big_blind_seat":2,"big_blind":"\uae40\ubbfc\uc218","small_blind_seat":1},"new_night":false,"called":{},"seats":[{"number":2,"name":"\uae40\ubbfc\uc218","bot":false,"bank_ms":60000,"house_bot":null,"stack":400,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null},{"number":3,"name":"fay","bot":false,"bank_ms":60000,"house_bot":null,"stack":200,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null}],"hand":{"rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"clock_ms":10000,"level":1,"began":1800000060.0,"deal":{"seats":[3,2],"stacks":[200,400],"blinds":[[1,"small_blind",10],[0,"big_blind",20]],"antes":[0,0],"min_bet":20,"deck":["4h","2d","Jh","3h","Kd","7s","Ac","3s","5h","Td","As","Jd","9h","2s","8d","Js","Qc","5d","5c","Ah","3c","8s","7c","6h","9c","Ad","Kh","Ks","4s","9s","Kc","5s","4c","6d","Th","2h","7d","3d","9d","2c","Ts","4d","6c","Qh","8c","7h","Qd","6s","Tc","Jc","8h","Qs"],"carry":{"big_blind_seat":3,"big_blind":"fay","small_blind_seat":2}},"moves":[],"forced":[],"over":false,"stacks":[[2,390],[3,180]],"turns":[[2,4,0]]},"renamings":[],"waiting":[],"corrections":[],"last_hand":null,"news":[{"number":1,"hand":0,"kind":"joined","name":"di","chips":200},{"number":2,"hand":0,"kind":"joined","name":"ed","chips":200},{"number":3,"hand":0,"kind":"joined","name":"fay","chips":200},{"number":4,"hand":0,"kind":"drawn"},{"number":5,"hand":0,"kind":"started"},{"number":6,"hand":1,"kind":"out","name":"di","place":6,"chips":0},{"number":7,"hand":1,"kind":"left","name":"di","chips":0},{"number":8,"hand":2,"kind":"time_added","seconds":60}],"news_told":8,"on_air_from":null,"tournament_id":1800000001}');
CREATE TABLE totals (
            name TEXT NOT NULL,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            counts TEXT NOT NULL,
            PRIMARY KEY (name, game, format, table_name, audience, size)
        ) WITHOUT ROWID;
INSERT INTO "totals" VALUES('Ann','holdem','tournament','cup','','full','{"asked": 1, "entered": 1, "flops": 1, "showdowns": 1, "showdowns_won": 1, "hands": 1, "net": 200, "units": 10.0, "luck": 192.20000000000002, "lucky_units": 9.610000000000001}');
INSERT INTO "totals" VALUES('Ann','holdem','tournament','duel','','heads-up','{"asked": 1, "entered": 1, "flops": 1, "showdowns": 1, "showdowns_won": 1, "hands": 1, "net": 1500, "units": 75.0, "luck": 1441.5000000000002, "lucky_units": 72.07500000000002}');
INSERT INTO "totals" VALUES('bo','holdem','tournament','cup','','full','{"asked": 1, "hands": 1, "net": 0, "units": 0.0, "luck": 0.0, "lucky_units": 0.0}');
INSERT INTO "totals" VALUES('bo','holdem','tournament','duel','','heads-up','{"asked": 1, "entered": 1, "raised": 1, "flops": 1, "showdowns": 1, "showdowns_won": 0, "hands": 1, "net": -1500, "units": -75.0, "luck": -1441.5, "lucky_units": -72.075}');
INSERT INTO "totals" VALUES('di','holdem','tournament','cup-2','','full','{"asked": 1, "entered": 1, "raised": 1, "flops": 1, "showdowns": 1, "showdowns_won": 0, "hands": 1, "net": -200, "units": -10.0, "luck": -192.2, "lucky_units": -9.61}');
INSERT INTO "totals" VALUES('ed','holdem','tournament','cup','','full','{"asked": 1, "entered": 1, "raised": 1, "flops": 1, "showdowns": 1, "showdowns_won": 0, "hands": 1, "net": -200, "units": -10.0, "luck": -192.2, "lucky_units": -9.61}');
INSERT INTO "totals" VALUES('fay','holdem','tournament','cup-2','','full','{"asked": 1, "hands": 1, "net": 0, "units": 0.0, "luck": 0.0, "lucky_units": 0.0}');
INSERT INTO "totals" VALUES('김민수','holdem','tournament','cup-2','','full','{"asked": 1, "entered": 1, "flops": 1, "showdowns": 1, "showdowns_won": 1, "hands": 1, "net": 200, "units": 10.0, "luck": 192.20000000000002, "lucky_units": 9.610000000000001}');
CREATE TABLE tournaments (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            state TEXT NOT NULL
        );
INSERT INTO "tournaments" VALUES(1800000000,'duel','{"setup":{"options":{"levels":[[10,20],[15,30],[25,50],[50,100],[75,150,15],[100,200,25],[150,300,30],[200,400,50],[300,600,75],[500,1000,100],[1000,2000,200],[2000,4000,400],[3000,6000,600],[5000,10000,1000],[7500,15000,1500],[10000,20000,2000],[15000,30000,3000],[25000,50000,5000],[30000,60000,6000],[50000,100000,10000],[75000,150000,15000],[125000,250000,25000]],"format":"tournament","clock":0,"level_seconds":3600,"game":"holdem","betting":"no-limit","rotation":[],"straddle":false,"run_it_twice":false,"bomb_pot_every":0,"bomb_pot_ante":0,"bomb_pot_boards":1,"show_one_card":false,"rabbit_hunt":false,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"temporary":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"standing":"counted","departures":{}},"tables":[],"state":"finished","elapsed_ms":8700,"added_ms":0,"results":{"entrants":2,"rebuys":[],"add_ons":[],"to_remove":[],"chips_removed":0,"busts":[],"round":1,"places":[{"name":"Ann","place":1,"prize":200,"last_hand":["duel",1]},{"name":"bo","place":2,"prize":0,"last_hand":["duel",1]}],"ended_by":"play"},"hand_for_hand":false,"chop":null,"chop_proposed_at":-1}');
INSERT INTO "tournaments" VALUES(1800000001,'cup','{"setup":{"options":{"levels":[[10,20],[15,30],[25,50],[50,100],[75,150,15],[100,200,25],[150,300,30],[200,400,50],[300,600,75],[500,1000,100],[1000,2000,200],[2000,4000,400],[3000,6000,600],[5000,10000,1000],[7500,15000,1500],[10000,20000,2000],[15000,30000,3000]],"format":"tournament","clock":10,"level_seconds":120,"seats":3,"starting_stack":200,"rebuys":1,"payouts":[70,30],"game":"holdem","betting":"no-limit","rotation":[],"straddle":false,"run_it_twice":false,"bomb_pot_every":0,"bomb_pot_ante":0,"bomb_pot_boards":1,"show_one_card":false,"rabbit_hunt":false,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"temporary":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"standing":"counted","departures":{}},"tables":["cup","cup-2"],"state":"running","elapsed_ms":22800,"added_ms":60000,"results":{"entrants":6,"rebuys":["ed"],"add_ons":[],"to_remove":[],"chips_removed":0,"busts":[],"round":2,"places":[{"name":"di","place":6,"prize":0,"last_hand":["cup-2",1]}],"ended_by":"play"},"hand_for_hand":false,"chop":null,"chop_proposed_at":-1}');
CREATE INDEX entries_by_night ON entries (night);
COMMIT;
PRAGMA application_id = 1752132709;
PRAGMA user_version = 5;
