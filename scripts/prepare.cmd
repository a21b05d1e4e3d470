@echo off
rem Runs prepare.py with the first Python here that is new enough.
for %%P in ("py -3" "python") do (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
    if not errorlevel 1 (
        set "LARAN_PYTHON=%%~P"
        goto found
    )
)
echo laran: Python 3.11 or newer is needed. Install it from python.org, then run this again. 1>&2
exit /b 1
:found
%LARAN_PYTHON% "%~dp0prepare.py" %*
