@echo off
rem Runs prepare.py with the first Python here that the locked versions have wheels for.
for %%P in ("py -3" "python" "py -3.15" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do (
    %%~P -c "import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 16))" >nul 2>nul
    if not errorlevel 1 (
        set "LARAN_PYTHON=%%~P"
        goto found
    )
)
echo laran: Python 3.11 to 3.15 is needed. Install it from python.org, then run this again. 1>&2
exit /b 1
:found
%LARAN_PYTHON% "%~dp0prepare.py" %*
