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
INSERT INTO "accounts" VALUES(1,'Ann',300,0,20,0);
INSERT INTO "accounts" VALUES(1,'Bo',443,0,-141,0);
INSERT INTO "accounts" VALUES(1,'Di',1000,0,0,0);
INSERT INTO "accounts" VALUES(1,'p0',100,0,0,0);
INSERT INTO "accounts" VALUES(1,'p1',100,0,0,0);
INSERT INTO "accounts" VALUES(1,'p2',100,0,0,0);
INSERT INTO "accounts" VALUES(1,'p3',100,0,0,0);
INSERT INTO "accounts" VALUES(1,'p4',100,0,0,0);
INSERT INTO "accounts" VALUES(1,'김민수',150,0,121,0);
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
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','Ann',300,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','Bo',201,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','김민수',150,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','Bo',242,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','21','Di',1000,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'entry','cup','p0',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'entry','cup','p1',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'entry','cup','p2',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'entry','cup','p3',100,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'entry','cup','p4',100,NULL,'');
CREATE TABLE former_names (
            name TEXT NOT NULL,
            last_hand INTEGER NOT NULL,
            member TEXT NOT NULL,
            PRIMARY KEY (name, last_hand)
        ) WITHOUT ROWID;
INSERT INTO "former_names" VALUES('Ed',6,'Eddie');
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            table_name TEXT NOT NULL,
            number INTEGER NOT NULL,
            ended REAL NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (table_name, number)
        );
INSERT INTO "hands" VALUES(1,'main',1,1800000000.0,'{"game":"omaha","rules":{"betting":"pot-limit","straddle":true,"run_it_twice":true,"bomb_pot_every":4,"show_one_card":true,"rabbit_hunt":true,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"Ann","won":30,"private":{"cards":["As","6s","5d","4h"]}},{"seat":2,"name":"Bo","won":-10,"private":{"cards":["Tc","9d","9c","7h"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":-20,"private":{"cards":["Jc","8h","3h","2s"]}}],"public":{"street":"preflop","board":[],"button":3,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":50,"pots":[{"chips":50,"seats":[1],"winners":[{"seat":1,"chips":50}]}],"players":[{"seat":1,"started":300,"stack":330,"bet":0,"folded":false,"cards":[]},{"seat":2,"started":201,"stack":191,"bet":0,"folded":true,"cards":[]},{"seat":3,"started":150,"stack":130,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":3,"kind":"raise","amount":20},{"street":"preflop","seat":1,"kind":"raise","amount":30},{"street":"preflop","seat":2,"kind":"fold"},{"street":"preflop","seat":3,"kind":"fold"},{"street":"preflop","seat":1,"kind":"uncalled","amount":10},{"street":"preflop","seat":1,"kind":"win","amount":50}],"game":"omaha","betting":"pot-limit"}}');
INSERT INTO "hands" VALUES(2,'main',2,1800000000.0,'{"game":"omaha","rules":{"betting":"pot-limit","straddle":true,"run_it_twice":true,"bomb_pot_every":4,"show_one_card":true,"rabbit_hunt":true,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"Bo","won":-30,"private":{"cards":["Qd","Td","9h","3d"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":60,"private":{"cards":["Kc","9c","5c","3s"]}},{"seat":1,"name":"Ann","won":-30,"private":{"cards":["Ks","Ts","7s","3c"]}}],"public":{"street":"river","board":["As","Jh","5d","4s","Ad"],"button":1,"small_blind":2,"big_blind":3,"min_bet":10,"price":0,"pot":90,"pots":[{"chips":90,"seats":[2,3,1],"winners":[{"seat":3,"chips":90}]}],"players":[{"seat":2,"started":191,"stack":161,"bet":0,"folded":false,"cards":["Qd","Td","9h","3d"]},{"seat":3,"started":130,"stack":190,"bet":0,"folded":false,"cards":["Kc","9c","5c","3s"]},{"seat":1,"started":330,"stack":300,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":3,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"preflop","seat":2,"kind":"call","amount":5},{"street":"preflop","seat":3,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["As","Jh","5d"]},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"check"},{"street":"flop","seat":1,"kind":"check"},{"street":"turn","seat":0,"kind":"board","cards":["4s"]},{"street":"turn","seat":2,"kind":"check"},{"street":"turn","seat":3,"kind":"check"},{"street":"turn","seat":1,"kind":"bet","amount":10},{"street":"turn","seat":2,"kind":"raise","amount":20},{"street":"turn","seat":3,"kind":"call","amount":20},{"street":"turn","seat":1,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["Ad"]},{"street":"river","seat":2,"kind":"check"},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":1,"kind":"check"},{"street":"river","seat":2,"kind":"show","cards":["Qd","Td","9h","3d"]},{"street":"river","seat":3,"kind":"show","cards":["Kc","9c","5c","3s"]},{"street":"river","seat":1,"kind":"muck"},{"street":"river","seat":3,"kind":"win","amount":90}],"game":"omaha","betting":"pot-limit"}}');
INSERT INTO "hands" VALUES(3,'main',3,1800000000.0,'{"game":"omaha","rules":{"betting":"pot-limit","straddle":true,"run_it_twice":true,"bomb_pot_every":4,"show_one_card":true,"rabbit_hunt":true,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":3,"name":"\uae40\ubbfc\uc218","won":80,"private":{"cards":["As","Qs","7h","3s"]}},{"seat":1,"name":"Ann","won":-40,"private":{"cards":["Kd","Td","9d","2d"]}},{"seat":2,"name":"Bo","won":-40,"private":{"cards":["Qd","Jd","8c","3d"]}}],"public":{"street":"river","board":["4s","4h","5d","9s","Ah"],"button":2,"small_blind":3,"big_blind":1,"min_bet":10,"price":0,"pot":120,"pots":[{"chips":120,"seats":[3,1,2],"winners":[{"seat":3,"chips":120}]}],"players":[{"seat":3,"started":190,"stack":270,"bet":0,"folded":false,"cards":["As","Qs","7h","3s"]},{"seat":1,"started":300,"stack":260,"bet":0,"folded":false,"cards":[]},{"seat":2,"started":161,"stack":121,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":3,"kind":"small_blind","amount":5},{"street":"preflop","seat":1,"kind":"big_blind","amount":10},{"street":"preflop","seat":2,"kind":"raise","amount":20},{"street":"preflop","seat":3,"kind":"call","amount":15},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["4s","4h","5d"]},{"street":"flop","seat":3,"kind":"check"},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"check"},{"street":"turn","seat":0,"kind":"board","cards":["9s"]},{"street":"turn","seat":3,"kind":"check"},{"street":"turn","seat":1,"kind":"check"},{"street":"turn","seat":2,"kind":"bet","amount":10},{"street":"turn","seat":3,"kind":"call","amount":10},{"street":"turn","seat":1,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["Ah"]},{"street":"river","seat":3,"kind":"bet","amount":10},{"street":"river","seat":1,"kind":"call","amount":10},{"street":"river","seat":2,"kind":"call","amount":10},{"street":"river","seat":3,"kind":"show","cards":["As","Qs","7h","3s"]},{"street":"river","seat":1,"kind":"muck"},{"street":"river","seat":2,"kind":"muck"},{"street":"river","seat":3,"kind":"win","amount":120}],"game":"omaha","betting":"pot-limit"}}');
INSERT INTO "hands" VALUES(4,'main',4,1800000000.0,'{"game":"omaha","rules":{"betting":"pot-limit","straddle":true,"run_it_twice":true,"bomb_pot_every":4,"show_one_card":true,"rabbit_hunt":true,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"Bo","won":-121,"private":{"cards":["Ad","3s","3h","2h"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":61,"private":{"cards":["Qh","Td","8s","5s"]}},{"seat":1,"name":"Ann","won":60,"private":{"cards":["Ac","Qd","9h","3c"]}}],"public":{"street":"river","board":["5d","Jc","Th","9c","8h"],"button":1,"small_blind":null,"big_blind":null,"min_bet":10,"price":0,"pot":641,"pots":[{"chips":363,"seats":[2,3,1],"winners":[{"seat":3,"chips":182},{"seat":1,"chips":181}]},{"chips":278,"seats":[3,1],"winners":[{"seat":3,"chips":139},{"seat":1,"chips":139}]}],"players":[{"seat":2,"started":121,"stack":0,"bet":0,"folded":false,"cards":["Ad","3s","3h","2h"]},{"seat":3,"started":270,"stack":331,"bet":0,"folded":false,"cards":["Qh","Td","8s","5s"]},{"seat":1,"started":260,"stack":320,"bet":0,"folded":false,"cards":["Ac","Qd","9h","3c"]}],"log":[{"street":"preflop","seat":2,"kind":"ante","amount":20},{"street":"preflop","seat":3,"kind":"ante","amount":20},{"street":"preflop","seat":1,"kind":"ante","amount":20},{"street":"flop","seat":0,"kind":"board","cards":["5d","Jc","Th"]},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"bet","amount":10},{"street":"flop","seat":1,"kind":"raise","amount":20},{"street":"flop","seat":2,"kind":"call","amount":20},{"street":"flop","seat":3,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["9c"]},{"street":"turn","seat":2,"kind":"bet","amount":81},{"street":"turn","seat":3,"kind":"call","amount":81},{"street":"turn","seat":1,"kind":"call","amount":81},{"street":"river","seat":0,"kind":"board","cards":["8h"]},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":1,"kind":"bet","amount":139},{"street":"river","seat":3,"kind":"call","amount":139},{"street":"river","seat":1,"kind":"show","cards":["Ac","Qd","9h","3c"]},{"street":"river","seat":2,"kind":"show","cards":["Ad","3s","3h","2h"]},{"street":"river","seat":3,"kind":"show","cards":["Qh","Td","8s","5s"]},{"street":"river","seat":3,"kind":"win","amount":182},{"street":"river","seat":1,"kind":"win","amount":181},{"street":"river","seat":3,"kind":"win","amount":139},{"street":"river","seat":1,"kind":"win","amount":139}],"game":"omaha","betting":"pot-limit","bomb_pot":20}}');
INSERT INTO "hands" VALUES(5,'main',5,1800000000.0,'{"game":"omaha","rules":{"betting":"pot-limit","straddle":true,"run_it_twice":true,"bomb_pot_every":4,"show_one_card":true,"rabbit_hunt":true,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"Ann","won":-50,"private":{"cards":["Ac","Th","7s","2d"]}},{"seat":2,"name":"Bo","won":100,"private":{"cards":["Js","9d","5s","2c"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":-50,"private":{"cards":["Td","7h","6c","2s"]}}],"public":{"street":"river","board":["9s","8c","4d","3c","4s"],"button":3,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":150,"pots":[{"chips":150,"seats":[1,2,3],"winners":[{"seat":2,"chips":150}]}],"players":[{"seat":1,"started":320,"stack":270,"bet":0,"folded":false,"cards":["Ac","Th","7s","2d"]},{"seat":2,"started":242,"stack":342,"bet":0,"folded":false,"cards":["Js","9d","5s","2c"]},{"seat":3,"started":331,"stack":281,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":3,"kind":"call","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":5},{"street":"preflop","seat":2,"kind":"raise","amount":20},{"street":"preflop","seat":3,"kind":"call","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["9s","8c","4d"]},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"check"},{"street":"turn","seat":0,"kind":"board","cards":["3c"]},{"street":"turn","seat":1,"kind":"check"},{"street":"turn","seat":2,"kind":"bet","amount":10},{"street":"turn","seat":3,"kind":"call","amount":10},{"street":"turn","seat":1,"kind":"raise","amount":20},{"street":"turn","seat":2,"kind":"call","amount":10},{"street":"turn","seat":3,"kind":"raise","amount":30},{"street":"turn","seat":1,"kind":"call","amount":10},{"street":"turn","seat":2,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["4s"]},{"street":"river","seat":1,"kind":"check"},{"street":"river","seat":2,"kind":"check"},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":1,"kind":"show","cards":["Ac","Th","7s","2d"]},{"street":"river","seat":2,"kind":"show","cards":["Js","9d","5s","2c"]},{"street":"river","seat":3,"kind":"muck"},{"street":"river","seat":2,"kind":"win","amount":150}],"game":"omaha","betting":"pot-limit"}}');
INSERT INTO "hands" VALUES(6,'main',6,1800000000.0,'{"game":"omaha","rules":{"betting":"pot-limit","straddle":true,"run_it_twice":true,"bomb_pot_every":4,"show_one_card":true,"rabbit_hunt":true,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"Bo","won":-40,"private":{"cards":["8c","7s","5c","4s"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":-10,"private":{"cards":["Qh","9s","7c","6d"]}},{"seat":1,"name":"Ann","won":50,"private":{"cards":["Jh","Jc","6s","4h"]}}],"public":{"street":"river","board":["Jd","4c","Ah","4d","3d"],"button":1,"small_blind":2,"big_blind":3,"min_bet":10,"price":0,"pot":90,"pots":[{"chips":90,"seats":[2,1],"winners":[{"seat":1,"chips":90}]}],"players":[{"seat":2,"started":342,"stack":302,"bet":0,"folded":false,"cards":["8c","7s","5c","4s"]},{"seat":3,"started":281,"stack":271,"bet":0,"folded":true,"cards":[],"exposed":["Qh"]},{"seat":1,"started":270,"stack":320,"bet":0,"folded":false,"cards":["Jh","Jc","6s","4h"]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":3,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"raise","amount":20},{"street":"preflop","seat":2,"kind":"call","amount":15},{"street":"preflop","seat":3,"kind":"fold"},{"street":"flop","seat":0,"kind":"board","cards":["Jd","4c","Ah"]},{"street":"flop","seat":2,"kind":"bet","amount":10},{"street":"flop","seat":1,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["4d"]},{"street":"turn","seat":2,"kind":"bet","amount":10},{"street":"turn","seat":1,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["3d"]},{"street":"river","seat":2,"kind":"check"},{"street":"river","seat":1,"kind":"check"},{"street":"river","seat":2,"kind":"show","cards":["8c","7s","5c","4s"]},{"street":"river","seat":1,"kind":"show","cards":["Jh","Jc","6s","4h"]},{"street":"river","seat":1,"kind":"win","amount":90},{"street":"river","seat":3,"kind":"show_card","cards":["Qh"]}],"game":"omaha","betting":"pot-limit"}}');
INSERT INTO "hands" VALUES(7,'cup',1,1800000000.0,'{"game":"holdem","rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"format":"tournament","max_seats":3,"level":1,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"p3","won":-10,"private":{"cards":["4h","7c"]}},{"seat":2,"name":"p1","won":10,"private":{"cards":["6c","9s"]}},{"seat":3,"name":"p0","won":0,"private":{"cards":["5d","Kd"]}}],"public":{"street":"preflop","board":[],"button":3,"small_blind":1,"big_blind":2,"min_bet":20,"price":0,"pot":20,"pots":[{"chips":20,"seats":[2],"winners":[{"seat":2,"chips":20}]}],"players":[{"seat":1,"started":1500,"stack":1490,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":1500,"stack":1510,"bet":0,"folded":false,"cards":[]},{"seat":3,"started":1500,"stack":1500,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":10},{"street":"preflop","seat":2,"kind":"big_blind","amount":20},{"street":"preflop","seat":3,"kind":"fold"},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":2,"kind":"uncalled","amount":10},{"street":"preflop","seat":2,"kind":"win","amount":20}]},"tournament":{"id":1800000000,"table":1}}');
INSERT INTO "hands" VALUES(8,'cup-2',1,1800000000.0,'{"game":"holdem","rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"format":"tournament","max_seats":3,"level":1,"began":1800000000.0,"admitted":null,"players":[{"seat":3,"name":"p4","won":10,"private":{"cards":["8c","2s"]}},{"seat":2,"name":"p2","won":-10,"private":{"cards":["2h","7s"]}}],"public":{"street":"preflop","board":[],"button":2,"small_blind":2,"big_blind":3,"min_bet":20,"price":0,"pot":20,"pots":[{"chips":20,"seats":[3],"winners":[{"seat":3,"chips":20}]}],"players":[{"seat":3,"started":1500,"stack":1510,"bet":0,"folded":false,"cards":[]},{"seat":2,"started":1500,"stack":1490,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":10},{"street":"preflop","seat":3,"kind":"big_blind","amount":20},{"street":"preflop","seat":2,"kind":"fold"},{"street":"preflop","seat":3,"kind":"uncalled","amount":10},{"street":"preflop","seat":3,"kind":"win","amount":20}]},"tournament":{"id":1800000000,"table":2}}');
CREATE TABLE imported (
            key TEXT PRIMARY KEY,
            hand INTEGER NOT NULL,
            is_own INTEGER NOT NULL
        ) WITHOUT ROWID;
CREATE TABLE ledger (
            stretch INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (stretch, name)
        ) WITHOUT ROWID;
INSERT INTO "ledger" VALUES(1,'Ann',300,0,20);
INSERT INTO "ledger" VALUES(1,'Bo',443,0,-141);
INSERT INTO "ledger" VALUES(1,'Di',1000,0,0);
INSERT INTO "ledger" VALUES(1,'p0',100,0,0);
INSERT INTO "ledger" VALUES(1,'p1',100,0,0);
INSERT INTO "ledger" VALUES(1,'p2',100,0,0);
INSERT INTO "ledger" VALUES(1,'p3',100,0,0);
INSERT INTO "ledger" VALUES(1,'p4',100,0,0);
INSERT INTO "ledger" VALUES(1,'김민수',150,0,121);
CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            title TEXT NOT NULL,
            began REAL NOT NULL,
            ended REAL,
            is_under_way INTEGER NOT NULL,
            state TEXT,
            payments TEXT NOT NULL DEFAULT '[]'
        );
INSERT INTO "nights" VALUES(1,'Friday',1800000000.0,NULL,1,'{"number": 1, "began": 1800000000.0, "title": "Friday", "is_under_way": true, "last_played": 1800000000.0, "is_ending": false, "on_tables": {"main": {"Ann": 320, "\uae40\ubbfc\uc218": 271, "Bo": 302}, "21": {"Di": 1000}, "cup": {"p0": 100, "p1": 100, "p2": 100, "p3": 100, "p4": 100}}}','[]');
CREATE TABLE notes (
            writer TEXT NOT NULL,
            about TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (writer, about)
        ) WITHOUT ROWID;
INSERT INTO "notes" VALUES('Ann','Bo','never folds');
CREATE TABLE players (
            name TEXT PRIMARY KEY,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL,
            state TEXT NOT NULL
        );
INSERT INTO "players" VALUES('Ann',0,'{"act main 53 check 0":{},"act main 56 raise 20":{},"act main 59 call 10":{},"act main 61 check 0":{},"act main 64 raise 20":{},"act main 68 call 10":{},"act main 70 call 10":{},"act main 72 check 0":{}}','{"tokens":["d16ef25faeb22431752e7bb0a0c66e6044f7e80da4eb42784a2c2f718f8d2436"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('Bo',0,'{"act main 54 bet 10":{},"act main 57 call 10":{},"act main 60 call 10":{},"act main 62 check 0":{},"act main 65 call 15":{},"act main 67 bet 10":{},"act main 69 bet 10":{},"act main 71 check 0":{}}','{"tokens":["467baa9ed9bac4467fc890bc54e4e765fa56090fb52c52708dfc8926ad7e2fb3"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('김민수',0,'{"act main 44 call 139":{},"act main 45 call 10":{},"act main 48 call 10":{},"act main 52 check 0":{},"act main 55 call 10":{},"act main 58 raise 30":{},"act main 63 check 0":{},"act main 66 fold 0":{}}','{"tokens":["02c2ee25dd1433df6f17c0552d6b77d1053bafd8a94ee4a01455cfebfd4a729c"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('Eddie',0,'{}','{"tokens":["80c735c891bfc3499c7351e30a17caf55cd055299051685361a6081b035fdb41"],"former_names":["Ed"],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('Di',0,'{}','{"tokens":["917b25b77cbf6134f1a218227990e1bc16510c7419b8d1239f7961959300cf4b"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('p0',0,'{"act cup 1 fold 0":{}}','{"tokens":["15516426ecb0701171ff1bda72a119e7916e9702fa57a838eb36f78eb263965b"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('p1',0,'{}','{"tokens":["e93e9f3e6af74b987c0a51ae528179ddb3daa1425876ddc4d67701b8a331c1db"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('p2',0,'{"act cup-2 1 fold 0":{}}','{"tokens":["39a569b03565410505f7bcbeced4ffd5048602e90f2a6a6d4c85d2ec97270c2b"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('p3',0,'{"act cup 2 fold 0":{}}','{"tokens":["c66ad0aef01904d741b3691d620052e0cc280a5d23f0acc66a8f77785991a6d3"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('p4',0,'{}','{"tokens":["91ff85cdf0739481d5d0f31f52036f94ed992168e75395bbdea614fa3001af1c"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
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
INSERT INTO "results" VALUES('Ann',1,1,0,30,0.0,6755399441589248,0,4,0,'{"asked":1,"entered":1,"raised":1,"steals_faced":1,"three_bet_chances":1,"three_bets":1}');
INSERT INTO "results" VALUES('Ann',2,1,0,-30,0.0,4644371483852816,0,3,1,'{"asked":1,"bet":1,"call":1,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"steal_chances":1}');
INSERT INTO "results" VALUES('Ann',3,1,0,-40,0.0,4538793126264834,0,5,1,'{"asked":1,"call":2,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('Ann',4,1,0,60,0.0,4787274701078544,1,3,1,'{"bet":1,"call":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('Ann',5,1,0,-50,0.0,4785091792338946,1,4,1,'{"asked":1,"call":1,"check":3,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('Ann',6,1,0,50,0.0,4503943225279488,1,3,1,'{"asked":1,"call":2,"check":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":1,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('Bo',1,2,0,-10,0.0,4503604731838464,0,5,0,'{"asked":1}');
INSERT INTO "results" VALUES('Bo',2,2,0,-30,0.0,4505808314302496,1,4,1,'{"asked":1,"check":3,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('Bo',3,2,0,-40,0.0,4505936106356768,0,3,1,'{"asked":1,"bet":1,"call":1,"cbet_chances":1,"check":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('Bo',4,2,0,-121,0.0,5066549580792004,1,0,1,'{"bet":1,"call":1,"check":1,"flops":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('Bo',5,2,0,100,0.0,4504149920088065,1,5,1,'{"asked":1,"bet":1,"call":2,"cbet_chances":1,"check":2,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('Bo',6,2,0,-40,0.0,4503599652542464,1,4,1,'{"asked":1,"bet":2,"check":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"steals_faced":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('p0',7,3,0,0,0.0,2341,0,3,0,'{"asked":1,"steal_chances":1}');
INSERT INTO "results" VALUES('p1',7,2,0,10,0.0,1532,0,5,0,'{}');
INSERT INTO "results" VALUES('p2',8,2,0,-10,0.0,1054,0,3,0,'{"asked":1,"steal_chances":1}');
INSERT INTO "results" VALUES('p3',7,1,0,-10,0.0,1074,0,4,0,'{"asked":1,"steal_chances":1}');
INSERT INTO "results" VALUES('p4',8,3,0,10,0.0,1251,0,5,0,'{}');
INSERT INTO "results" VALUES('김민수',1,3,0,-20,0.0,4503668413956168,0,3,0,'{"asked":1,"entered":1,"raised":1,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('김민수',2,3,0,60,0.0,4521192081854592,1,5,1,'{"asked":1,"call":1,"check":3,"flops":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('김민수',3,3,0,80,0.0,6764195538272384,1,4,1,'{"asked":1,"bet":1,"call":1,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1,"steals_faced":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',4,3,0,61,0.0,4508006398066688,1,2,1,'{"bet":1,"call":3,"check":1,"flops":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('김민수',5,3,0,-50,0.0,4503608221564936,0,3,1,'{"asked":1,"call":1,"check":2,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0,"steal_chances":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',6,3,0,-10,0.0,4507999822544896,0,5,0,'{"asked":1,"three_bet_chances":1,"three_bets":0}');
CREATE TABLE "stretches" (
            id INTEGER PRIMARY KEY,
            began REAL NOT NULL,
            ended REAL NOT NULL
        );
INSERT INTO "stretches" VALUES(1,1800000000.0,1800000000.0);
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
        , currency TEXT NOT NULL DEFAULT 'room');
INSERT INTO "summaries" VALUES(1,'omaha','cash','main','','full',1800000000.0,50,10,'','ann',0,'room');
INSERT INTO "summaries" VALUES(2,'omaha','cash','main','','full',1800000000.0,90,10,'dda43','김민수',1,'room');
INSERT INTO "summaries" VALUES(3,'omaha','cash','main','','full',1800000000.0,120,10,'d8433','김민수',1,'room');
INSERT INTO "summaries" VALUES(4,'omaha','cash','main','','full',1800000000.0,641,10,'a9874','김민수',1,'room');
INSERT INTO "summaries" VALUES(5,'omaha','cash','main','','full',1800000000.0,150,10,'87332','bo',1,'room');
INSERT INTO "summaries" VALUES(6,'omaha','cash','main','','full',1800000000.0,90,10,'da332','ann',1,'room');
INSERT INTO "summaries" VALUES(7,'holdem','tournament','cup','','full',1800000000.0,20,20,'','p1',0,'room');
INSERT INTO "summaries" VALUES(8,'holdem','tournament','cup-2','','heads-up',1800000000.0,20,20,'','p4',0,'room');
CREATE TABLE swings (
            name TEXT NOT NULL,
            night INTEGER NOT NULL,
            moment INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (name, night, moment)
        ) WITHOUT ROWID;
INSERT INTO "swings" VALUES('Ann',1,360000000,20);
INSERT INTO "swings" VALUES('Bo',1,360000000,-141);
INSERT INTO "swings" VALUES('김민수',1,360000000,121);
CREATE TABLE tables (
            name TEXT PRIMARY KEY,
            seq INTEGER NOT NULL,
            hands_dealt INTEGER NOT NULL,
            turns_given INTEGER NOT NULL,
            state TEXT
        );
INSERT INTO "tables" VALUES('main',124,7,73,'{"options":{"min_buy_in":10,"game":"omaha","straddle":true,"run_it_twice":true,"bomb_pot_every":4,"show_one_card":true,"rabbit_hunt":true,"broadcast_delay":0,"format":"cash","betting":"pot-limit","rotation":[],"bomb_pot_ante":0,"bomb_pot_boards":1,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"temporary":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"standing":"counted","departures":{},"pace":{"speed":"normal","is_covered":false,"skips_to":null},"paused":false,"hands_finished":6,"carry":{"big_blind_seat":3,"big_blind":"\uae40\ubbfc\uc218","due_at":{"Ann":1,"Bo":2,"\uae40\ubbfc\uc218":3},"owing":[],"bomb_pot_button":1,"hands_since_bomb_pot":2},"new_night":false,"called":{},"seats":[{"number":1,"name":"Ann","bot":false,"bank_ms":60000,"house_bot":null,"stack":320,"buying":0,"net":20,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":["run_it_twice"],"moving_to":null,"connected":null},{"number":2,"name":"Bo","bot":false,"bank_ms":60000,"house_bot":null,"stack":302,"buying":0,"net":-141,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":["run_it_twice","straddle"],"moving_to":null,"connected":null},{"number":3,"name":"\uae40\ubbfc\uc218","bot":false,"bank_ms":60000,"house_bot":null,"stack":271,"buying":0,"net":121,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":["run_it_twice","straddle"],"moving_to":null,"connected":null}],"hand":{"rules":{"betting":"pot-limit","straddle":true,"run_it_twice":true,"bomb_pot_every":4,"show_one_card":true,"rabbit_hunt":true,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"clock_ms":30000,"level":null,"began":1800000000.0,"deal":{"game":"omaha","betting":"pot-limit","run_it_twice":true,"show_one_card":true,"rabbit_hunt":true,"seats":[3,1,2],"stacks":[271,320,302],"blinds":[[0,"small_blind",5],[1,"big_blind",10],[2,"straddle",20]],"antes":[0,0,0],"min_bet":10,"deck":["Qs","Ts","7c","Jd","7s","8d","Ac","Jh","3h","5h","8s","Qd","Kd","Kc","Th","8c","As","8h","3c","9h","7d","7h","4h","2c","6d","5s","Qh","6c","Js","6s","Ah","2d","2s","3d","Ks","4c","4d","6h","Jc","3s","9c","Tc","2h","5d","Ad","Kh","5c","9d","Qc","Td","4s","9s"],"carry":{"big_blind_seat":1,"big_blind":"Ann","due_at":{"Ann":1,"Bo":2,"\uae40\ubbfc\uc218":3},"owing":[],"bomb_pot_button":1,"hands_since_bomb_pot":3}},"moves":[],"forced":[],"over":false,"stacks":[[1,310],[2,282],[3,266]],"turns":[[3,73,0]]},"renamings":[],"waiting":[],"corrections":[],"last_hand":null,"news":[{"number":5,"hand":6,"kind":"renamed","name":"Ed","other":"Eddie"}],"news_told":5,"on_air_from":1}');
INSERT INTO "tables" VALUES('21',3,1,1,'{"options":{"game":"blackjack","format":"cash","decks":6,"hit_soft_17":false,"double_after_split":true,"double_on":"any","max_hands":4,"resplit_aces":false,"hit_split_aces":false,"surrender":"late","blackjack_pays":"3:2","peek":true,"any_21_wins":false,"penetration":0.75,"min_bet":10,"max_bet":500,"half_chip":"none"},"temporary":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"standing":"counted","departures":{},"pace":{"speed":"normal","is_covered":false,"skips_to":null},"paused":false,"hands_finished":0,"carry":{},"new_night":false,"called":{},"seats":[{"number":1,"name":"Di","bot":false,"bank_ms":60000,"house_bot":null,"stack":1000,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null}],"hand":{"rules":{"decks":6,"hit_soft_17":false,"double_after_split":true,"double_on":"any","max_hands":4,"resplit_aces":false,"hit_split_aces":false,"surrender":"late","blackjack_pays":"3:2","peek":true,"any_21_wins":false,"penetration":0.75,"min_bet":10,"max_bet":500},"clock_ms":30000,"level":null,"began":1800000000.0,"deal":{"rules":{"decks":6,"hit_soft_17":false,"double_after_split":true,"double_on":"any","max_hands":4,"resplit_aces":false,"hit_split_aces":false,"surrender":"late","blackjack_pays":"3:2","peek":true,"any_21_wins":false,"penetration":0.75,"min_bet":10,"max_bet":500},"seats":[1],"stacks":[1000],"shoe":{"cards":["7h","3s","8h","As","3h","6d","Th","5h","Jc","Qh","Jc","5c","4s","2c","4h","8s","5h","Ah","8c","4h","9d","7s","7s","5h","6h","7s","5s","Ad","Qc","4c","Kc","Qh","7d","Kh","3c","Ts","6c","9h","7c","3h","Qd","7c","9s","9d","Ad","Qs","Qh","9c","6d","9d","Ah","7d","2h","3c","5h","8h","4d","8d","7c","Td","7c","Tc","7h","2h","9h","8c","Kd","7h","5c","8s","Tc","Tc","2c","4c","Kd","3c","4c","3d","As","Ks","Ac","Qs","6s","Jh","Qs","3s","4s","8d","Qc","Qs","2d","Kh","Jd","7d","9h","Kh","6h","5s","8d","Ac","Ts","Td","2h","4s","9h","7d","Qd","Jd","2s","2c","5d","Jh","Td","Jd","Th","6c","Jc","5s","6s","As","2h","7h","6d","3s","Td","Th","6d","Ks","4d","Qh","Tc","8c","Ts","Jh","Ah","Js","6s","9c","2h","Qd","2d","Ac","8c","Js","6h","8h","Jh","Jd","As","Qh","8s","Ac","5c","6s","2d","Kd","6s","Kh","As","4h","Kd","5s","4c","9d","Jd","6c","Ac","Ah","8h","9h","4d","7h","8c","Kc","7c","6s","6c","9d","8d","2h","Ks","3h","Kd","Qc","3d","8c","4h","8h","9h","7h","Ks","4c","Ad","6d","2d","8s","Kh","Qd","Tc","Qc","9d","2d","8s","5h","Kc","3s","3s","5d","9s","2c","3d","7c","5h","9s","5s","Kh","Js","9s","9s","3s","Td","3d","3d","3c","Qc","6h","Ks","Ks","6d","Jc","2s","Ah","3c","5d","9c","7d","2s","5s","5c","2c","Jd","3c","Qs","5d","3h","6h","2s","4s","Ad","3h","Th","Jh","Kc","4h","Ah","8s","Ts","7d","Js","Qc","Jh","2d","Kc","8d","4s","5c","Kd","9s","9c","As","Qs","Qd","7s","Jc","6c","9c","3d","Qh","Ad","2s","Kc","6c","Js","Ts","Js","4s","7s","5c","9c","2c","4d","Th","8h","4c","3h","4d","Td","7s","Th","8d","Ac","Tc","Qd","2s","5d","Jc","6h","Ts","4d","5d","4h","Ad"],"seen":[0,0,0,0,0,0,0,0,0,0],"number":1,"decks":6,"refills":[]}},"moves":[],"forced":[],"over":false,"stacks":[[1,1000]],"turns":[[1,1,0]]},"renamings":[],"waiting":[],"corrections":[],"last_hand":null,"news":[{"number":1,"hand":0,"kind":"joined","name":"Di","chips":1000}],"news_told":1,"on_air_from":null}');
INSERT INTO "tables" VALUES('cup',10,2,3,'{"paused":false,"hands_finished":1,"carry":{"big_blind_seat":2,"big_blind":"p1","small_blind_seat":1},"new_night":false,"called":{},"seats":[{"number":1,"name":"p3","bot":false,"bank_ms":60000,"house_bot":null,"stack":1490,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null},{"number":2,"name":"p1","bot":false,"bank_ms":60000,"house_bot":null,"stack":1510,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null},{"number":3,"name":"p0","bot":false,"bank_ms":60000,"house_bot":null,"stack":1500,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null}],"hand":{"rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"clock_ms":30000,"level":1,"began":1800000000.0,"deal":{"seats":[2,3,1],"stacks":[1510,1500,1490],"blinds":[[0,"small_blind",10],[1,"big_blind",20]],"antes":[0,0,0],"min_bet":20,"deck":["3d","7d","Ts","Jh","6h","4d","5s","Ad","7h","8c","Qc","2s","6d","7c","Qd","Ah","Kh","Tc","3h","2c","3s","As","Js","8h","6c","5h","Qs","Qh","Td","4c","7s","2h","Jc","4s","9c","Ac","Jd","9d","2d","6s","Ks","5d","8s","Th","3c","Kc","9h","9s","8d","4h","Kd","5c"],"carry":{"big_blind_seat":3,"big_blind":"p0","small_blind_seat":2}},"moves":[],"forced":[],"over":false,"stacks":[[1,1490],[2,1500],[3,1480]],"turns":[[1,3,0]]},"renamings":[],"waiting":[],"corrections":[],"last_hand":null,"news":[{"number":1,"hand":0,"kind":"joined","name":"p0","chips":1500},{"number":2,"hand":0,"kind":"joined","name":"p1","chips":1500},{"number":3,"hand":0,"kind":"joined","name":"p2","chips":1500},{"number":4,"hand":0,"kind":"drawn"},{"number":5,"hand":0,"kind":"started"}],"news_told":5,"on_air_from":null,"tournament_id":1800000000}');
INSERT INTO "tables" VALUES('cup-2',7,2,2,'{"paused":false,"hands_finished":1,"carry":{"big_blind_seat":3,"big_blind":"p4","small_blind_seat":2},"new_night":false,"called":{},"seats":[{"number":2,"name":"p2","bot":false,"bank_ms":60000,"house_bot":null,"stack":1490,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null},{"number":3,"name":"p4","bot":false,"bank_ms":60000,"house_bot":null,"stack":1510,"buying":0,"net":0,"sitting_out":false,"leaving":false,"timeouts":0,"first_hand":1,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null}],"hand":{"rules":{"small_blind":10,"big_blind":20,"ante":0,"big_blind_ante":0},"clock_ms":30000,"level":1,"began":1800000000.0,"deal":{"seats":[2,3],"stacks":[1490,1510],"blinds":[[1,"small_blind",10],[0,"big_blind",20]],"antes":[0,0],"min_bet":20,"deck":["6c","8c","7s","7d","7h","Th","2c","6h","As","6d","5d","5h","8s","Td","3c","4d","Tc","Qc","Kd","Js","6s","Ac","3d","3h","Jc","5c","Jd","9h","Ah","Qd","9d","Qs","Kh","Ts","Ad","Qh","5s","Kc","2h","8h","7c","Ks","8d","2d","2s","4s","9s","9c","4h","Jh","3s","4c"],"carry":{"big_blind_seat":2,"big_blind":"p2","small_blind_seat":3}},"moves":[],"forced":[],"over":false,"stacks":[[2,1470],[3,1500]],"turns":[[3,2,0]]},"renamings":[],"waiting":[],"corrections":[],"last_hand":null,"news":[{"number":1,"hand":0,"kind":"joined","name":"p3","chips":1500},{"number":2,"hand":0,"kind":"joined","name":"p4","chips":1500},{"number":3,"hand":0,"kind":"drawn"},{"number":4,"hand":0,"kind":"started"}],"news_told":4,"on_air_from":null,"tournament_id":1800000000}');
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
INSERT INTO "totals" VALUES('Ann','omaha','cash','main','','full','{"asked": 5, "raised": 2, "entered": 5, "three_bet_chances": 3, "three_bets": 1, "steals_faced": 1, "hands": 6, "net": 20, "luck": 0.0, "units": 2.0, "lucky_units": 0.0, "small-blind hands": 2, "small-blind net": -20, "small-blind units": -2.0, "small-blind asked": 2, "small-blind entered": 2, "small-blind raised": 1, "check": 8, "bet": 2, "call": 7, "steal_chances": 2, "flops": 5, "showdowns": 5, "showdowns_won": 2, "showdown_net": -10, "button hands": 3, "button net": 80, "button units": 8.0, "button asked": 2, "button entered": 2, "big-blind hands": 1, "big-blind net": -40, "big-blind units": -4.0, "big-blind asked": 1, "big-blind entered": 1, "raise": 2, "steals": 1, "button raised": 1}');
INSERT INTO "totals" VALUES('Bo','omaha','cash','main','','full','{"asked": 5, "hands": 6, "net": -141, "luck": 0.0, "units": -14.100000000000001, "lucky_units": 0.0, "big-blind hands": 2, "big-blind net": 90, "big-blind units": 9.0, "big-blind asked": 2, "check": 8, "raise": 1, "entered": 4, "flops": 5, "showdowns": 5, "showdowns_won": 1, "showdown_net": -131, "small-blind hands": 2, "small-blind net": -70, "small-blind units": -7.0, "small-blind asked": 2, "small-blind entered": 2, "bet": 5, "call": 4, "raised": 2, "steal_chances": 1, "steals": 1, "cbet_chances": 2, "button hands": 1, "button net": -40, "button units": -4.0, "button asked": 1, "button entered": 1, "button raised": 1, "early hands": 1, "early net": -121, "early units": -12.1, "big-blind entered": 1, "big-blind raised": 1, "three_bet_chances": 1, "three_bets": 0, "steals_faced": 1}');
INSERT INTO "totals" VALUES('p0','holdem','tournament','cup','','full','{"asked": 1, "steal_chances": 1, "hands": 1, "net": 0, "luck": 0.0, "units": 0.0, "lucky_units": 0.0, "button hands": 1, "button net": 0, "button units": 0.0, "button asked": 1}');
INSERT INTO "totals" VALUES('p1','holdem','tournament','cup','','full','{"hands": 1, "net": 10, "luck": 0.0, "units": 0.5, "lucky_units": 0.0, "big-blind hands": 1, "big-blind net": 10, "big-blind units": 0.5}');
INSERT INTO "totals" VALUES('p2','holdem','tournament','cup-2','','heads-up','{"asked": 1, "steal_chances": 1, "hands": 1, "net": -10, "luck": 0.0, "units": -0.5, "lucky_units": 0.0, "button hands": 1, "button net": -10, "button units": -0.5, "button asked": 1}');
INSERT INTO "totals" VALUES('p3','holdem','tournament','cup','','full','{"asked": 1, "steal_chances": 1, "hands": 1, "net": -10, "luck": 0.0, "units": -0.5, "lucky_units": 0.0, "small-blind hands": 1, "small-blind net": -10, "small-blind units": -0.5, "small-blind asked": 1}');
INSERT INTO "totals" VALUES('p4','holdem','tournament','cup-2','','heads-up','{"hands": 1, "net": 10, "luck": 0.0, "units": 0.5, "lucky_units": 0.0, "big-blind hands": 1, "big-blind net": 10, "big-blind units": 0.5}');
INSERT INTO "totals" VALUES('김민수','omaha','cash','main','','full','{"entered": 3, "asked": 5, "raised": 1, "steal_chances": 2, "steals": 1, "hands": 6, "net": 121, "luck": 0.0, "units": 12.100000000000001, "lucky_units": 0.0, "button hands": 2, "button net": -70, "button units": -7.0, "button asked": 2, "button entered": 2, "button raised": 1, "check": 8, "call": 6, "flops": 4, "showdowns": 4, "showdowns_won": 3, "showdown_net": 151, "big-blind hands": 2, "big-blind net": 50, "big-blind units": 5.0, "big-blind asked": 2, "bet": 2, "three_bet_chances": 3, "three_bets": 0, "steals_faced": 1, "small-blind hands": 1, "small-blind net": 80, "small-blind units": 8.0, "small-blind asked": 1, "small-blind entered": 1, "cutoff hands": 1, "cutoff net": 61, "cutoff units": 6.1, "raise": 1}');
CREATE TABLE tournaments (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            state TEXT NOT NULL
        );
INSERT INTO "tournaments" VALUES(1800000000,'cup','{"setup":{"options":{"levels":[[10,20],[15,30],[25,50],[50,100],[75,150,15],[100,200,25],[150,300,30],[200,400,50],[300,600,75],[500,1000,100],[1000,2000,200],[2000,4000,400],[3000,6000,600],[5000,10000,1000],[7500,15000,1500],[10000,20000,2000],[15000,30000,3000],[25000,50000,5000],[30000,60000,6000],[50000,100000,10000],[75000,150000,15000],[125000,250000,25000],[150000,300000,30000],[250000,500000,50000],[400000,800000,80000]],"format":"tournament","clock":30,"level_seconds":3600,"seats":3,"game":"holdem","betting":"no-limit","rotation":[],"straddle":false,"run_it_twice":false,"bomb_pot_every":0,"bomb_pot_ante":0,"bomb_pot_boards":1,"show_one_card":false,"rabbit_hunt":false,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"temporary":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"standing":"counted","departures":{},"pace":{"speed":"normal","is_covered":false,"skips_to":null}},"tables":["cup","cup-2"],"state":"running","elapsed_ms":4000,"added_ms":0,"results":{"entrants":5,"rebuys":[],"add_ons":[],"to_remove":[],"chips_removed":0,"busts":[],"round":0,"places":[],"ended_by":"play"},"hand_for_hand":false,"chop":null,"chop_proposed_at":-1}');
CREATE INDEX entries_by_night ON entries (night);
COMMIT;
PRAGMA application_id = 1752132709;
PRAGMA user_version = 7;
