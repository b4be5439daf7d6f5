<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>14</height>
<width>14</width>
<stageParams><maxWeakCount>14</maxWeakCount></stageParams>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stageNum>4</stageNum>
<stages>
<_><maxWeakCount>6</maxWeakCount><stageThreshold>-2.4804688</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -0.06343739</internalNodes><leafValues>0.8535156 -0.78515625</leafValues></_>
<_><internalNodes>1 0 1 0.015474305 -1 -2 2 0.02944072</internalNodes><leafValues>0.95996094 -0.796875 0.48632812</leafValues></_>
<_><internalNodes>1 0 3 0.07890789 -1 -2 4 0.044298455</internalNodes><leafValues>0.8964844 -1.3955078 0.06933594</leafValues></_>
<_><internalNodes>1 0 5 0.030274335 -1 -2 6 -0.013852015</internalNodes><leafValues>0.91503906 0.11328125 -0.9863281</leafValues></_>
<_><internalNodes>0 -1 7 0.031940367</internalNodes><leafValues>-0.49902344 0.6611328</leafValues></_>
<_><internalNodes>0 -1 8 -0.009714533</internalNodes><leafValues>0.6660156 -0.50390625</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>8</maxWeakCount><stageThreshold>-2.3725586</stageThreshold><weakClassifiers>
<_><internalNodes>1 0 9 0.01521497 -1 -2 10 -0.00682183</internalNodes><leafValues>0.89746094 -0.040039062 -1.0195312</leafValues></_>
<_><internalNodes>1 0 11 -0.058485366 -1 -2 12 0.02372998</internalNodes><leafValues>-0.80078125 -0.35253906 1.0566406</leafValues></_>
<_><internalNodes>0 1 13 -0.020209562 -1 -2 14 0.04433062</internalNodes><leafValues>0.5957031 -1.0019531 -0.053710938</leafValues></_>
<_><internalNodes>1 0 15 0.04847586 -1 -2 16 0.014425792</internalNodes><leafValues>0.64746094 -1.1484375 0.017578125</leafValues></_>
<_><internalNodes>0 1 17 0.034769975 -1 -2 18 0.035282686</internalNodes><leafValues>-0.5214844 0.046875 0.95996094</leafValues></_>
<_><internalNodes>0 1 19 -0.045285888 -1 -2 20 -0.010064125</internalNodes><leafValues>0.48632812 0.10449219 -0.9277344</leafValues></_>
<_><internalNodes>0 1 21 -0.026231065 -1 -2 22 0.030543186</internalNodes><leafValues>0.6376953 -1.4208984 0.001953125</leafValues></_>
<_><internalNodes>1 0 23 -0.031341955 -1 -2 24 -0.046163663</internalNodes><leafValues>-0.7890625 0.6015625 -0.49804688</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>10</maxWeakCount><stageThreshold>-2.0629883</stageThreshold><weakClassifiers>
<_><internalNodes>0 1 25 -0.020104516 -1 -2 26 0.009193016</internalNodes><leafValues>0.52246094 -1.2275391 -0.2265625</leafValues></_>
<_><internalNodes>0 1 27 0.038324744 -1 -2 28 -0.030094951</internalNodes><leafValues>-0.546875 0.91796875 -0.055664062</leafValues></_>
<_><internalNodes>1 0 29 -0.09814363 -1 -2 30 -0.043386508</internalNodes><leafValues>-0.5498047 0.92285156 -0.31835938</leafValues></_>
<_><internalNodes>1 0 31 -0.053726897 -1 -2 32 0.031815358</internalNodes><leafValues>-0.55566406 -0.19433594 0.70214844</leafValues></_>
<_><internalNodes>1 0 33 0.014724053 -1 -2 34 0.060045525</internalNodes><leafValues>0.6142578 -1.34375 -0.046875</leafValues></_>
<_><internalNodes>1 2 35 0.063442826 0 -1 36 0.13170904 -2 -3 37 -0.0154252425</internalNodes><leafValues>-0.7470703 0.21191406 0.9296875 0.140625</leafValues></_>
<_><internalNodes>1 0 38 0.01735542 -1 -2 39 0.016159188</internalNodes><leafValues>0.5126953 -0.7910156 0.35253906</leafValues></_>
<_><internalNodes>0 1 40 0.0049566105 -1 -2 41 -0.027161818</internalNodes><leafValues>-1.2011719 0.7558594 -0.06738281</leafValues></_>
<_><internalNodes>0 1 42 -0.001188878 -1 -2 43 -0.019540511</internalNodes><leafValues>-0.7597656 0.71972656 0.018554688</leafValues></_>
<_><internalNodes>1 0 25 -0.008009147 -1 -2 44 -0.016806463</internalNodes><leafValues>-0.7138672 0.9794922 0.03125</leafValues></_>
</weakClassifiers></_>
<_><maxWeakCount>14</maxWeakCount><stageThreshold>-4.2109375</stageThreshold><weakClassifiers>
<_><internalNodes>1 0 45 -0.020605512 -1 -2 46 -0.0365576</internalNodes><leafValues>-0.7480469 1.0146484 0.072265625</leafValues></_>
<_><internalNodes>1 0 47 -0.09029117 -1 -2 48 -0.098748714</internalNodes><leafValues>-0.75390625 1.2402344 -0.34765625</leafValues></_>
<_><internalNodes>1 0 49 -0.024893962 -1 -2 50 0.06463024</internalNodes><leafValues>-0.52441406 0.043945312 0.9609375</leafValues></_>
<_><internalNodes>1 0 51 0.0019823909 -1 -2 29 -0.0956742</internalNodes><leafValues>-0.6533203 0.75097656 -0.34179688</leafValues></_>
<_><internalNodes>1 0 52 -0.0126464665 -1 -2 53 0.0040536523</internalNodes><leafValues>-1.1572266 0.23046875 -0.8671875</leafValues></_>
<_><internalNodes>1 0 54 -0.012040267 -1 -2 55 -0.014549594</internalNodes><leafValues>-0.52246094 0.97753906 0.06640625</leafValues></_>
<_><internalNodes>1 2 56 -0.0700691 0 -1 57 -0.072095096 -2 -3 58 -0.008101626</internalNodes><leafValues>1.1845703 0.14257812 0.28320312 -0.5800781</leafValues></_>
<_><internalNodes>1 0 59 0.113075525 -1 -2 60 -0.12646627</internalNodes><leafValues>-1.2871094 -1.0605469 0.21484375</leafValues></_>
<_><internalNodes>0 1 61 -0.009659663 -1 -2 62 -0.022857703</internalNodes><leafValues>-0.875 0.64160156 -0.13671875</leafValues></_>
<_><internalNodes>1 0 63 0.0076721385 -1 -2 64 0.023496099</internalNodes><leafValues>-0.53515625 0.037109375 0.9082031</leafValues></_>
<_><internalNodes>0 1 65 -0.03818589 -1 -2 66 -0.018156476</internalNodes><leafValues>0.8222656 0.22753906 -0.6533203</leafValues></_>
<_><internalNodes>1 0 67 -0.04544957 -1 -2 68 0.0021622162</internalNodes><leafValues>-0.578125 0.36035156 -0.80566406</leafValues></_>
<_><internalNodes>0 1 69 -0.012529299 -1 -2 70 -0.015372239</internalNodes><leafValues>0.515625 0.23242188 -0.6621094</leafValues></_>
<_><internalNodes>0 1 71 -0.008997865 -1 -2 72 0.0131835565</internalNodes><leafValues>-0.73339844 0.03515625 1.0410156</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>5 4 3 6 -1.</_><_>5 6 3 2 3.</_></rects></_>
<_><rects><_>8 3 2 4 -1.</_><_>8 3 1 2 2.</_><_>9 5 1 2 2.</_></rects></_>
<_><rects><_>6 9 3 3 -1.</_><_>6 10 3 1 3.</_></rects></_>
<_><rects><_>1 5 6 3 -1.</_><_>3 5 2 3 3.</_></rects></_>
<_><rects><_>7 5 6 3 -1.</_><_>9 5 2 3 3.</_></rects></_>
<_><rects><_>4 8 7 3 -1.</_><_>4 9 7 1 3.</_></rects></_>
<_><rects><_>2 1 8 3 -1.</_><_>2 2 8 1 3.</_></rects></_>
<_><rects><_>3 7 4 4 -1.</_><_>3 7 2 2 2.</_><_>5 9 2 2 2.</_></rects></_>
<_><rects><_>9 8 1 1 -1.</_><_>11 9 1 1 1.</_></rects></_>
<_><rects><_>3 3 1 1 -1.</_><_>4 5 1 1 1.</_></rects></_>
<_><rects><_>4 10 3 3 -1.</_><_>4 11 3 1 3.</_></rects></_>
<_><rects><_>4 6 6 3 -1.</_><_>6 6 2 3 3.</_></rects></_>
<_><rects><_>4 1 4 2 -1.</_><_>5 3 4 2 1.</_></rects></_>
<_><rects><_>6 8 6 2 -1.</_><_>6 8 3 1 2.</_><_>9 9 3 1 2.</_></rects></_>
<_><rects><_>6 3 6 4 -1.</_><_>6 3 3 2 2.</_><_>9 5 3 2 2.</_></rects></_>
<_><rects><_>1 1 6 4 -1.</_><_>1 1 3 2 2.</_><_>4 3 3 2 2.</_></rects></_>
<_><rects><_>3 3 3 8 -1.</_><_>4 3 1 8 3.</_></rects></_>
<_><rects><_>2 8 4 3 -1.</_><_>4 8 2 3 2.</_></rects></_>
<_><rects><_>6 9 8 4 -1.</_><_>6 9 4 2 2.</_><_>10 11 4 2 2.</_></rects></_>
<_><rects><_>7 1 6 4 -1.</_><_>7 1 3 2 2.</_><_>10 3 3 2 2.</_></rects></_>
<_><rects><_>7 10 6 3 -1.</_><_>7 11 6 1 3.</_></rects></_>
<_><rects><_>1 4 3 7 -1.</_><_>2 4 1 7 3.</_></rects></_>
<_><rects><_>7 10 6 2 -1.</_><_>5 9 6 2 1.</_></rects></_>
<_><rects><_>5 7 6 4 -1.</_><_>6 9 6 4 1.</_></rects></_>
<_><rects><_>4 4 6 6 -1.</_><_>4 6 6 2 3.</_></rects></_>
<_><rects><_>2 4 6 2 -1.</_><_>2 4 3 1 2.</_><_>5 5 3 1 2.</_></rects></_>
<_><rects><_>8 2 2 6 -1.</_><_>8 2 1 3 2.</_><_>9 5 1 3 2.</_></rects></_>
<_><rects><_>9 7 4 6 -1.</_><_>9 7 2 3 2.</_><_>11 10 2 3 2.</_></rects></_>
<_><rects><_>1 8 4 4 -1.</_><_>1 8 2 2 2.</_><_>3 10 2 2 2.</_></rects></_>
<_><rects><_>4 5 6 4 -1.</_><_>6 5 2 4 3.</_></rects></_>
<_><rects><_>7 4 2 6 -1.</_><_>7 6 2 2 3.</_></rects></_>
<_><rects><_>6 1 8 4 -1.</_><_>6 1 4 2 2.</_><_>10 3 4 2 2.</_></rects></_>
<_><rects><_>1 4 2 2 -1.</_><_>6 9 2 2 1.</_></rects></_>
<_><rects><_>9 6 3 2 -1.</_><_>10 6 1 2 3.</_></rects></_>
<_><rects><_>0 4 6 6 -1.</_><_>3 4 3 6 2.</_></rects></_>
<_><rects><_>2 7 6 4 -1.</_><_>2 7 3 2 2.</_><_>5 9 3 2 2.</_></rects></_>
<_><rects><_>5 1 5 6 -1.</_><_>5 3 5 2 3.</_></rects></_>
<_><rects><_>10 6 3 4 -1.</_><_>11 6 1 4 3.</_></rects></_>
<_><rects><_>6 2 2 3 -1.</_><_>6 3 2 1 3.</_></rects></_>
<_><rects><_>5 9 2 3 -1.</_><_>5 10 2 1 3.</_></rects></_>
<_><rects><_>6 3 6 6 -1.</_><_>6 3 3 3 2.</_><_>9 6 3 3 2.</_></rects></_>
<_><rects><_>2 7 2 6 -1.</_><_>2 7 1 3 2.</_><_>3 10 1 3 2.</_></rects></_>
<_><rects><_>3 3 1 6 -1.</_><_>3 6 1 3 2.</_></rects></_>
<_><rects><_>3 7 2 6 -1.</_><_>3 7 1 3 2.</_><_>4 10 1 3 2.</_></rects></_>
<_><rects><_>9 3 4 2 -1.</_><_>9 3 2 1 2.</_><_>11 4 2 1 2.</_></rects></_>
<_><rects><_>8 8 4 3 -1.</_><_>10 8 2 3 2.</_></rects></_>
<_><rects><_>1 5 3 4 -1.</_><_>2 5 1 4 3.</_></rects></_>
<_><rects><_>4 4 6 5 -1.</_><_>6 4 2 5 3.</_></rects></_>
<_><rects><_>5 4 4 6 -1.</_><_>5 6 4 2 3.</_></rects></_>
<_><rects><_>7 9 3 1 -1.</_><_>5 12 3 1 1.</_></rects></_>
<_><rects><_>1 1 4 6 -1.</_><_>1 1 2 3 2.</_><_>3 4 2 3 2.</_></rects></_>
<_><rects><_>4 4 10 4 -1.</_><_>4 6 10 2 2.</_></rects></_>
<_><rects><_>4 9 4 1 -1.</_><_>3 2 4 1 1.</_></rects></_>
<_><rects><_>0 5 8 2 -1.</_><_>0 5 4 1 2.</_><_>4 6 4 1 2.</_></rects></_>
<_><rects><_>5 9 1 1 -1.</_><_>3 10 1 1 1.</_></rects></_>
<_><rects><_>10 4 3 2 -1.</_><_>11 4 1 2 3.</_></rects></_>
<_><rects><_>5 9 4 2 -1.</_><_>6 11 4 2 1.</_></rects></_>
<_><rects><_>9 6 4 4 -1.</_><_>11 6 2 4 2.</_></rects></_>
<_><rects><_>10 4 3 1 -1.</_><_>11 4 1 1 3.</_></rects></_>
<_><rects><_>9 0 5 2 -1.</_><_>7 7 5 2 1.</_></rects></_>
<_><rects><_>0 1 12 10 -1.</_><_>0 1 6 5 2.</_><_>6 6 6 5 2.</_></rects></_>
<_><rects><_>11 9 1 2 -1.</_><_>0 4 1 2 1.</_></rects></_>
<_><rects><_>4 5 6 1 -1.</_><_>6 5 2 1 3.</_></rects></_>
<_><rects><_>11 0 2 1 -1.</_><_>12 6 2 1 1.</_></rects></_>
<_><rects><_>8 6 3 2 -1.</_><_>9 6 1 2 3.</_></rects></_>
<_><rects><_>11 4 3 5 -1.</_><_>12 4 1 5 3.</_></rects></_>
<_><rects><_>10 3 3 6 -1.</_><_>11 3 1 6 3.</_></rects></_>
<_><rects><_>4 4 5 6 -1.</_><_>4 6 5 2 3.</_></rects></_>
<_><rects><_>5 4 2 2 -1.</_><_>6 4 1 2 2.</_></rects></_>
<_><rects><_>4 1 2 3 -1.</_><_>4 2 2 1 3.</_></rects></_>
<_><rects><_>2 6 2 1 -1.</_><_>1 6 2 1 1.</_></rects></_>
<_><rects><_>6 12 6 2 -1.</_><_>9 12 3 2 2.</_></rects></_>
<_><rects><_>8 8 3 1 -1.</_><_>9 8 1 1 3.</_></rects></_>
</features>
</cascade>
</opencv_storage>
