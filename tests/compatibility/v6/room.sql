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
INSERT INTO "accounts" VALUES(1,'Ann',500,0,45,0);
INSERT INTO "accounts" VALUES(1,'bo',500,0,65,0);
INSERT INTO "accounts" VALUES(1,'김민수',500,0,-110,0);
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
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','Ann',500,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','bo',500,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','김민수',500,NULL,'');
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
INSERT INTO "hands" VALUES(1,'main',1,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"Ann","won":-20,"private":{"cards":["Jd","7d"]}},{"seat":2,"name":"bo","won":60,"private":{"cards":["7h","6c"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":-40,"private":{"cards":["Js","As"]}}],"public":{"street":"river","board":["Ah","Qh","Qs","5d","Jh"],"button":3,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":100,"pots":[{"chips":100,"seats":[2],"winners":[{"seat":2,"chips":100}]}],"players":[{"seat":1,"started":500,"stack":480,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":500,"stack":560,"bet":0,"folded":false,"cards":[]},{"seat":3,"started":500,"stack":460,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":3,"kind":"call","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":5},{"street":"preflop","seat":2,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["Ah","Qh","Qs"]},{"street":"flop","seat":1,"kind":"bet","amount":10},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":3,"kind":"raise","amount":20},{"street":"flop","seat":1,"kind":"fold"},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["5d"]},{"street":"turn","seat":2,"kind":"bet","amount":10},{"street":"turn","seat":3,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["Jh"]},{"street":"river","seat":2,"kind":"bet","amount":10},{"street":"river","seat":3,"kind":"fold"},{"street":"river","seat":2,"kind":"uncalled","amount":10},{"street":"river","seat":2,"kind":"win","amount":100}]}}');
INSERT INTO "hands" VALUES(2,'main',2,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"bo","won":-5,"private":{"cards":["7s","8c"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":-20,"private":{"cards":["Qh","As"]}},{"seat":1,"name":"Ann","won":25,"private":{"cards":["8d","3s"]}}],"public":{"street":"turn","board":["2d","9s","Tc","5s"],"button":1,"small_blind":2,"big_blind":3,"min_bet":10,"price":0,"pot":45,"pots":[{"chips":45,"seats":[1],"winners":[{"seat":1,"chips":45}]}],"players":[{"seat":2,"started":560,"stack":555,"bet":0,"folded":true,"cards":[]},{"seat":3,"started":460,"stack":440,"bet":0,"folded":true,"cards":["Qh","As"]},{"seat":1,"started":480,"stack":505,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":3,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"preflop","seat":2,"kind":"fold"},{"street":"preflop","seat":3,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["2d","9s","Tc"]},{"street":"flop","seat":3,"kind":"check"},{"street":"flop","seat":1,"kind":"bet","amount":10},{"street":"flop","seat":3,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["5s"]},{"street":"turn","seat":3,"kind":"check"},{"street":"turn","seat":1,"kind":"bet","amount":10},{"street":"turn","seat":3,"kind":"fold"},{"street":"turn","seat":1,"kind":"uncalled","amount":10},{"street":"turn","seat":1,"kind":"win","amount":45},{"street":"turn","seat":3,"kind":"show","cards":["Qh","As"]}]}}');
INSERT INTO "hands" VALUES(3,'main',3,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":3,"name":"\uae40\ubbfc\uc218","won":-80,"private":{"cards":["Jc","5d"]}},{"seat":1,"name":"Ann","won":160,"private":{"cards":["As","Tc"]}},{"seat":2,"name":"bo","won":-80,"private":{"cards":["3s","9h"]}}],"public":{"street":"river","board":["Td","2h","Ts","Js","6d"],"button":2,"small_blind":3,"big_blind":1,"min_bet":10,"price":0,"pot":240,"pots":[{"chips":240,"seats":[3,1,2],"winners":[{"seat":1,"chips":240}]}],"players":[{"seat":3,"started":440,"stack":360,"bet":0,"folded":false,"cards":["Jc","5d"]},{"seat":1,"started":505,"stack":665,"bet":0,"folded":false,"cards":["As","Tc"]},{"seat":2,"started":555,"stack":475,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":3,"kind":"small_blind","amount":5},{"street":"preflop","seat":1,"kind":"big_blind","amount":10},{"street":"preflop","seat":2,"kind":"raise","amount":20},{"street":"preflop","seat":3,"kind":"call","amount":15},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["Td","2h","Ts"]},{"street":"flop","seat":3,"kind":"bet","amount":10},{"street":"flop","seat":1,"kind":"raise","amount":20},{"street":"flop","seat":2,"kind":"call","amount":20},{"street":"flop","seat":3,"kind":"raise","amount":30},{"street":"flop","seat":1,"kind":"call","amount":10},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["Js"]},{"street":"turn","seat":3,"kind":"check"},{"street":"turn","seat":1,"kind":"bet","amount":10},{"street":"turn","seat":2,"kind":"call","amount":10},{"street":"turn","seat":3,"kind":"raise","amount":20},{"street":"turn","seat":1,"kind":"raise","amount":30},{"street":"turn","seat":2,"kind":"call","amount":20},{"street":"turn","seat":3,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["6d"]},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":1,"kind":"check"},{"street":"river","seat":2,"kind":"check"},{"street":"river","seat":3,"kind":"show","cards":["Jc","5d"]},{"street":"river","seat":1,"kind":"show","cards":["As","Tc"]},{"street":"river","seat":2,"kind":"muck"},{"street":"river","seat":1,"kind":"win","amount":240}]}}');
INSERT INTO "hands" VALUES(4,'main',4,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"Ann","won":-30,"private":{"cards":["6s","Ks"]}},{"seat":2,"name":"bo","won":-20,"private":{"cards":["Jd","As"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":50,"private":{"cards":["3d","2s"]}}],"public":{"street":"river","board":["4s","7d","2c","7h","7s"],"button":3,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":80,"pots":[{"chips":80,"seats":[1,3],"winners":[{"seat":3,"chips":80}]}],"players":[{"seat":1,"started":665,"stack":635,"bet":0,"folded":false,"cards":["6s","Ks"]},{"seat":2,"started":475,"stack":455,"bet":0,"folded":true,"cards":["Jd","As"]},{"seat":3,"started":360,"stack":410,"bet":0,"folded":false,"cards":["3d","2s"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":3,"kind":"call","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":5},{"street":"preflop","seat":2,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["4s","7d","2c"]},{"street":"flop","seat":1,"kind":"bet","amount":10},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":3,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["7h"]},{"street":"turn","seat":1,"kind":"check"},{"street":"turn","seat":2,"kind":"check"},{"street":"turn","seat":3,"kind":"check"},{"street":"river","seat":0,"kind":"board","cards":["7s"]},{"street":"river","seat":1,"kind":"bet","amount":10},{"street":"river","seat":2,"kind":"fold"},{"street":"river","seat":3,"kind":"call","amount":10},{"street":"river","seat":1,"kind":"show","cards":["6s","Ks"]},{"street":"river","seat":3,"kind":"show","cards":["3d","2s"]},{"street":"river","seat":3,"kind":"win","amount":80},{"street":"river","seat":2,"kind":"show","cards":["Jd","As"]}]}}');
INSERT INTO "hands" VALUES(5,'main',5,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"bo","won":80,"private":{"cards":["4d","Ts"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":-40,"private":{"cards":["4s","Jh"]}},{"seat":1,"name":"Ann","won":-40,"private":{"cards":["3s","Tc"]}}],"public":{"street":"river","board":["4h","6c","8c","Kd","Th"],"button":1,"small_blind":2,"big_blind":3,"min_bet":10,"price":0,"pot":120,"pots":[{"chips":120,"seats":[2,3,1],"winners":[{"seat":2,"chips":120}]}],"players":[{"seat":2,"started":455,"stack":535,"bet":0,"folded":false,"cards":["4d","Ts"]},{"seat":3,"started":410,"stack":370,"bet":0,"folded":false,"cards":[]},{"seat":1,"started":635,"stack":595,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":3,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"preflop","seat":2,"kind":"call","amount":5},{"street":"preflop","seat":3,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["4h","6c","8c"]},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"check"},{"street":"flop","seat":1,"kind":"bet","amount":10},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":3,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["Kd"]},{"street":"turn","seat":2,"kind":"bet","amount":10},{"street":"turn","seat":3,"kind":"raise","amount":20},{"street":"turn","seat":1,"kind":"call","amount":20},{"street":"turn","seat":2,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["Th"]},{"street":"river","seat":2,"kind":"check"},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":1,"kind":"check"},{"street":"river","seat":2,"kind":"show","cards":["4d","Ts"]},{"street":"river","seat":3,"kind":"muck"},{"street":"river","seat":1,"kind":"muck"},{"street":"river","seat":2,"kind":"win","amount":120}]}}');
INSERT INTO "hands" VALUES(6,'main',6,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":3,"name":"\uae40\ubbfc\uc218","won":10,"private":{"cards":["6h","4h"]}},{"seat":1,"name":"Ann","won":-10,"private":{"cards":["Jc","Js"]}},{"seat":2,"name":"bo","won":0,"private":{"cards":["Ah","Th"]}}],"public":{"street":"preflop","board":[],"button":2,"small_blind":3,"big_blind":1,"min_bet":10,"price":0,"pot":20,"pots":[{"chips":20,"seats":[3],"winners":[{"seat":3,"chips":20}]}],"players":[{"seat":3,"started":370,"stack":380,"bet":0,"folded":false,"cards":[]},{"seat":1,"started":595,"stack":585,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":535,"stack":535,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":3,"kind":"small_blind","amount":5},{"street":"preflop","seat":1,"kind":"big_blind","amount":10},{"street":"preflop","seat":2,"kind":"fold"},{"street":"preflop","seat":3,"kind":"raise","amount":20},{"street":"preflop","seat":1,"kind":"fold"},{"street":"preflop","seat":3,"kind":"uncalled","amount":10},{"street":"preflop","seat":3,"kind":"win","amount":20}]}}');
INSERT INTO "hands" VALUES(7,'main',7,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"Ann","won":-20,"private":{"cards":["5c","9c"]}},{"seat":2,"name":"bo","won":-20,"private":{"cards":["5d","7s"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":40,"private":{"cards":["Jc","2s"]}}],"public":{"street":"turn","board":["4c","8d","Jh","3h"],"button":3,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":60,"pots":[{"chips":60,"seats":[3],"winners":[{"seat":3,"chips":60}]}],"players":[{"seat":1,"started":585,"stack":565,"bet":0,"folded":true,"cards":[]},{"seat":2,"started":535,"stack":515,"bet":0,"folded":true,"cards":[]},{"seat":3,"started":380,"stack":420,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":3,"kind":"call","amount":10},{"street":"preflop","seat":1,"kind":"raise","amount":20},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"preflop","seat":3,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["4c","8d","Jh"]},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"check"},{"street":"turn","seat":0,"kind":"board","cards":["3h"]},{"street":"turn","seat":1,"kind":"check"},{"street":"turn","seat":2,"kind":"check"},{"street":"turn","seat":3,"kind":"bet","amount":360},{"street":"turn","seat":1,"kind":"fold"},{"street":"turn","seat":2,"kind":"fold"},{"street":"turn","seat":3,"kind":"uncalled","amount":360},{"street":"turn","seat":3,"kind":"win","amount":60}]}}');
INSERT INTO "hands" VALUES(8,'main',8,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"bo","won":50,"private":{"cards":["2c","Ac"]}},{"seat":3,"name":"\uae40\ubbfc\uc218","won":-30,"private":{"cards":["3h","5d"]}},{"seat":1,"name":"Ann","won":-20,"private":{"cards":["Td","Jh"]}}],"public":{"street":"turn","board":["4h","Ts","Kh","6d"],"button":1,"small_blind":2,"big_blind":3,"min_bet":10,"price":0,"pot":80,"pots":[{"chips":80,"seats":[2],"winners":[{"seat":2,"chips":80}]}],"players":[{"seat":2,"started":515,"stack":565,"bet":0,"folded":false,"cards":[]},{"seat":3,"started":420,"stack":390,"bet":0,"folded":true,"cards":[]},{"seat":1,"started":565,"stack":545,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":3,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"preflop","seat":2,"kind":"call","amount":5},{"street":"preflop","seat":3,"kind":"raise","amount":20},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["4h","Ts","Kh"]},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"bet","amount":10},{"street":"flop","seat":1,"kind":"fold"},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["6d"]},{"street":"turn","seat":2,"kind":"bet","amount":10},{"street":"turn","seat":3,"kind":"fold"},{"street":"turn","seat":2,"kind":"uncalled","amount":10},{"street":"turn","seat":2,"kind":"win","amount":80}]}}');
CREATE TABLE ledger (
            stretch INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (stretch, name)
        ) WITHOUT ROWID;
INSERT INTO "ledger" VALUES(1,'Ann',500,0,45);
INSERT INTO "ledger" VALUES(1,'bo',500,0,65);
INSERT INTO "ledger" VALUES(1,'김민수',500,0,-110);
CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            title TEXT NOT NULL,
            began REAL NOT NULL,
            ended REAL,
            is_under_way INTEGER NOT NULL,
            state TEXT,
            payments TEXT NOT NULL DEFAULT '[]'
        );
INSERT INTO "nights" VALUES(1,'',1800000000.0,NULL,1,'{"number": 1, "began": 1800000000.0, "title": "", "is_under_way": true, "last_played": 1800000000.0, "is_ending": false, "on_tables": {"main": {"Ann": 545, "bo": 565, "\uae40\ubbfc\uc218": 390}}}','[]');
CREATE TABLE notes (
            writer TEXT NOT NULL,
            about TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (writer, about)
        ) WITHOUT ROWID;
INSERT INTO "notes" VALUES('Ann','김민수','calls [b]too[/b] much');
INSERT INTO "notes" VALUES('bo','Ann','버튼에서 훔친다');
CREATE TABLE players (
            name TEXT PRIMARY KEY,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL,
            state TEXT NOT NULL
        );
INSERT INTO "players" VALUES('Ann',0,'{"act main 70 fold 0":{},"act main 72 raise 20":{},"act main 75 check 0":{},"act main 78 check 0":{},"act main 81 fold 0":{},"act main 83 call 10":{},"act main 86 call 10":{},"act main 90 fold 0":{}}','{"tokens":["d16ef25faeb22431752e7bb0a0c66e6044f7e80da4eb42784a2c2f718f8d2436"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('bo',0,'{"act main 76 check 0":{},"act main 79 check 0":{},"act main 82 fold 0":{},"act main 84 call 5":{},"act main 87 call 10":{},"act main 88 check 0":{},"act main 91 call 10":{},"act main 92 bet 10":{}}','{"tokens":["9df9444be4db1e56e7c5fa279b329f72d4f005c6c92c76e0dfc0bab9f8cf7fde"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
INSERT INTO "players" VALUES('김민수',0,'{"act main 69 raise 20":{},"act main 71 call 10":{},"act main 74 call 10":{},"act main 77 check 0":{},"act main 80 all_in 360":{},"act main 85 raise 20":{},"act main 89 bet 10":{},"act main 93 fold 0":{}}','{"tokens":["02c2ee25dd1433df6f17c0552d6b77d1053bafd8a94ee4a01455cfebfd4a729c"],"former_names":[],"handovers":[],"banned":false,"cohost":false,"is_owner":false}');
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
INSERT INTO "results" VALUES('Ann',1,1,0,-20,0.0,1957,0,4,0,'{"asked":1,"bet":1,"entered":1,"flops":1,"fold":1}');
INSERT INTO "results" VALUES('Ann',2,1,0,25,0.0,1271,0,3,0,'{"asked":1,"bet":2,"entered":1,"flops":1,"steal_chances":1}');
INSERT INTO "results" VALUES('Ann',3,1,0,160,0.0,2636,1,5,1,'{"asked":1,"bet":1,"call":1,"check":1,"entered":1,"flops":1,"raise":2,"showdowns":1,"showdowns_won":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('Ann',4,1,0,-30,0.0,2367,1,4,1,'{"asked":1,"bet":2,"check":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('Ann',5,1,0,-40,0.0,1683,0,3,1,'{"asked":1,"bet":1,"call":1,"check":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"steal_chances":1}');
INSERT INTO "results" VALUES('Ann',6,1,0,-10,0.0,2028,0,5,0,'{"asked":1,"steals_faced":1,"steals_folded_to":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('Ann',7,1,0,-20,0.0,1504,0,4,0,'{"asked":1,"cbet_chances":1,"check":2,"entered":1,"flops":1,"fold":1,"raised":1}');
INSERT INTO "results" VALUES('Ann',8,1,0,-20,0.0,2009,0,3,0,'{"asked":1,"cbets_faced":1,"cbets_folded_to":1,"entered":1,"flops":1,"fold":1,"steal_chances":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('bo',1,2,0,60,0.0,1112,0,5,0,'{"asked":1,"bet":2,"call":2,"flops":1}');
INSERT INTO "results" VALUES('bo',2,2,0,-5,0.0,1331,0,4,0,'{"asked":1}');
INSERT INTO "results" VALUES('bo',3,2,0,-80,0.0,1483,0,3,1,'{"asked":1,"call":4,"check":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('bo',4,2,0,-20,0.0,2653,1,5,0,'{"asked":1,"call":1,"check":1,"flops":1,"fold":1}');
INSERT INTO "results" VALUES('bo',5,2,0,80,0.0,1709,1,4,1,'{"asked":1,"bet":1,"call":2,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('bo',6,2,0,0,0.0,2634,0,3,0,'{"asked":1,"steal_chances":1}');
INSERT INTO "results" VALUES('bo',7,2,0,-20,0.0,1101,0,5,0,'{"asked":1,"check":2,"entered":1,"flops":1,"fold":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('bo',8,2,0,50,0.0,2496,0,4,0,'{"asked":1,"bet":1,"call":1,"cbets_faced":1,"check":1,"entered":1,"flops":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',1,3,0,-40,0.0,2655,0,3,0,'{"asked":1,"call":1,"entered":1,"flops":1,"fold":1,"raise":1,"steal_chances":1}');
INSERT INTO "results" VALUES('김민수',2,3,0,-20,0.0,2670,1,5,0,'{"asked":1,"call":1,"check":2,"flops":1,"fold":1}');
INSERT INTO "results" VALUES('김민수',3,3,0,-80,0.0,1921,1,4,1,'{"asked":1,"bet":1,"call":1,"check":2,"entered":1,"flops":1,"raise":2,"showdowns":1,"showdowns_won":0,"steals_faced":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',4,3,0,50,0.0,215,1,3,1,'{"asked":1,"call":2,"check":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1,"steal_chances":1}');
INSERT INTO "results" VALUES('김민수',5,3,0,-40,0.0,1915,0,5,1,'{"asked":1,"call":1,"check":2,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('김민수',6,3,0,10,0.0,874,0,4,0,'{"asked":1,"entered":1,"raised":1,"steal_chances":1,"steals":1}');
INSERT INTO "results" VALUES('김민수',7,3,0,40,0.0,1875,0,3,0,'{"asked":1,"bet":1,"check":1,"entered":1,"flops":1,"steal_chances":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',8,3,0,-30,0.0,646,0,5,0,'{"asked":1,"bet":1,"cbet_chances":1,"cbets":1,"entered":1,"flops":1,"fold":1,"raised":1}');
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
        );
INSERT INTO "summaries" VALUES(1,'holdem','cash','main','','full',1800000000.0,100,10,'dbba4','bo',0);
INSERT INTO "summaries" VALUES(2,'holdem','cash','main','','full',1800000000.0,45,10,'9841','ann',0);
INSERT INTO "summaries" VALUES(3,'holdem','cash','main','','full',1800000000.0,240,10,'a9951','ann',1);
INSERT INTO "summaries" VALUES(4,'holdem','cash','main','','full',1800000000.0,80,10,'66631','김민수',1);
INSERT INTO "summaries" VALUES(5,'holdem','cash','main','','full',1800000000.0,120,10,'c9753','bo',1);
INSERT INTO "summaries" VALUES(6,'holdem','cash','main','','full',1800000000.0,20,10,'','김민수',0);
INSERT INTO "summaries" VALUES(7,'holdem','cash','main','','full',1800000000.0,60,10,'a732','김민수',0);
INSERT INTO "summaries" VALUES(8,'holdem','cash','main','','full',1800000000.0,80,10,'c953','bo',0);
CREATE TABLE swings (
            name TEXT NOT NULL,
            night INTEGER NOT NULL,
            moment INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (name, night, moment)
        ) WITHOUT ROWID;
INSERT INTO "swings" VALUES('Ann',1,360000000,45);
INSERT INTO "swings" VALUES('bo',1,360000000,65);
INSERT INTO "swings" VALUES('김민수',1,360000000,-110);
CREATE TABLE tables (
            name TEXT PRIMARY KEY,
            seq INTEGER NOT NULL,
            hands_dealt INTEGER NOT NULL,
            turns_given INTEGER NOT NULL,
            state TEXT
        );
INSERT INTO "tables" VALUES('main',142,9,94,'{"options":{"min_buy_in":10,"game":"holdem","format":"cash","betting":"no-limit","rotation":[],"straddle":false,"run_it_twice":false,"bomb_pot_every":0,"bomb_pot_ante":0,"bomb_pot_boards":1,"show_one_card":false,"rabbit_hunt":false,"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"temporary":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"standing":"counted","departures":{},"paused":false,"hands_finished":8,"carry":{"big_blind_seat":3,"big_blind":"\uae40\ubbfc\uc218","due_at":{"Ann":1,"bo":2,"\uae40\ubbfc\uc218":3},"owing":[]},"new_night":false,"called":{},"seats":[{"number":1,"name":"Ann","bot":false,"bank_ms":60000,"house_bot":null,"stack":545,"buying":0,"net":45,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null},{"number":2,"name":"bo","bot":false,"bank_ms":60000,"house_bot":null,"stack":565,"buying":0,"net":65,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null},{"number":3,"name":"\uae40\ubbfc\uc218","bot":false,"bank_ms":60000,"house_bot":null,"stack":390,"buying":0,"net":-110,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"must_accept":false,"opted_in":[],"moving_to":null,"connected":null}],"hand":{"rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"clock_ms":30000,"level":null,"began":1800000000.0,"deal":{"seats":[3,1,2],"stacks":[390,545,565],"blinds":[[0,"small_blind",5],[1,"big_blind",10]],"antes":[0,0,0],"min_bet":10,"deck":["2s","5c","Kc","3d","Jc","6d","5d","Ah","Qs","4h","7d","3h","5h","Kh","Kd","Ad","9s","Qc","Td","8s","9h","Ac","As","3s","5s","4c","Ks","2h","Qd","Jh","6s","7h","Qh","3c","Tc","4d","2d","8c","8d","7s","Js","Ts","9d","Th","4s","6c","2c","Jd","8h","9c","6h","7c"],"carry":{"big_blind_seat":1,"big_blind":"Ann","due_at":{"Ann":1,"bo":2,"\uae40\ubbfc\uc218":3},"owing":[]}},"moves":[],"forced":[],"over":false,"stacks":[[1,535],[2,565],[3,385]],"turns":[[2,94,0]]},"renamings":[],"waiting":[],"corrections":[],"last_hand":null,"news":[],"news_told":3,"on_air_from":null}');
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
INSERT INTO "totals" VALUES('Ann','holdem','cash','main','','full','{"bet": 7, "fold": 3, "entered": 7, "asked": 8, "flops": 7, "hands": 8, "net": 45, "luck": 0.0, "units": 4.5, "lucky_units": 0.0, "small-blind hands": 3, "small-blind net": -70, "small-blind units": -7.0, "small-blind asked": 3, "small-blind entered": 3, "steal_chances": 3, "button hands": 3, "button net": -35, "button units": -3.5, "button asked": 3, "button entered": 3, "raise": 2, "call": 2, "check": 5, "three_bet_chances": 3, "three_bets": 0, "showdowns": 3, "showdowns_won": 1, "showdown_net": 90, "big-blind hands": 2, "big-blind net": 150, "big-blind units": 15.0, "big-blind asked": 2, "big-blind entered": 1, "steals_faced": 1, "steals_folded_to": 1, "raised": 1, "cbet_chances": 1, "small-blind raised": 1, "cbets_faced": 1, "cbets_folded_to": 1}');
INSERT INTO "totals" VALUES('bo','holdem','cash','main','','full','{"call": 10, "bet": 4, "asked": 8, "flops": 6, "hands": 8, "net": 65, "luck": 0.0, "units": 6.5, "lucky_units": 0.0, "big-blind hands": 3, "big-blind net": 20, "big-blind units": 2.0, "big-blind asked": 3, "small-blind hands": 3, "small-blind net": 125, "small-blind units": 12.5, "small-blind asked": 3, "check": 7, "entered": 4, "raised": 1, "steal_chances": 2, "steals": 1, "showdowns": 2, "showdowns_won": 1, "showdown_net": 0, "button hands": 2, "button net": -80, "button units": -8.0, "button asked": 2, "button entered": 1, "button raised": 1, "fold": 2, "small-blind entered": 2, "three_bet_chances": 2, "three_bets": 0, "big-blind entered": 1, "cbets_faced": 1}');
INSERT INTO "totals" VALUES('김민수','holdem','cash','main','','full','{"raise": 4, "call": 6, "fold": 3, "entered": 6, "asked": 8, "steal_chances": 4, "flops": 7, "hands": 8, "net": -110, "luck": 0.0, "units": -11.0, "lucky_units": 0.0, "button hands": 3, "button net": 50, "button units": 5.0, "button asked": 3, "button entered": 3, "check": 8, "big-blind hands": 3, "big-blind net": -90, "big-blind units": -9.0, "big-blind asked": 3, "bet": 3, "three_bet_chances": 2, "three_bets": 0, "steals_faced": 1, "showdowns": 3, "showdowns_won": 1, "showdown_net": -70, "small-blind hands": 2, "small-blind net": -70, "small-blind units": -7.0, "small-blind asked": 2, "small-blind entered": 2, "raised": 2, "steals": 1, "small-blind raised": 1, "cbet_chances": 1, "cbets": 1, "big-blind entered": 1, "big-blind raised": 1}');
CREATE TABLE tournaments (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            state TEXT NOT NULL
        );
CREATE INDEX entries_by_night ON entries (night);
COMMIT;
PRAGMA application_id = 1752132709;
PRAGMA user_version = 6;
